import { type Fields, fields, isFields, word } from "../shape";
import { joined, readContent, readStrings } from "../transcript/content-text";
import { withCopy } from "../transcript/copies";
import type { Transcript } from "../transcript/transcript";
import { sessionLog } from "./session-log";

/** What `codex exec --json` and the Codex SDK stream. The prompt is not in it. */
export const codexExec = sessionLog({
  name: "codex",
  recognises: ({ type, item, thread_id }) =>
    type === "thread.started" ? !!thread_id : /^item\./.test(word(type) ?? "") && isFields(item),
  allows: ({ type }) => /^(?:turn|thread)\.|^error$/.test(word(type) ?? ""),
  idOf: (event) => word(event.thread_id),

  read(events, out) {
    const open = new Map<unknown, Fields>();
    const close = () => {
      for (const item of open.values()) readEnd(item, out);
      open.clear();
    };
    for (const event of events) {
      const item = fields(event.item);
      // Ids start again when a thread is resumed.
      if (event.type === "thread.started") close();
      if (!isFields(event.item)) continue;
      // A search has its query only once it is done.
      if (!open.has(item.id) && item.type !== "web_search") readStart(item, out);
      if (event.type !== "item.completed") open.set(item.id, item);
      else {
        open.delete(item.id);
        readEnd(item, out);
      }
    }
    close();
  },
});

const SAID: unknown[] = ["agent_message", "assistant_message", "reasoning", "plan", "todo_list"];
const kindOf = (item: Fields) => item.type ?? item.item_type;

function readStart(item: Fields, out: Transcript): void {
  const { id, command, changes, server, tool } = item;
  const kind = kindOf(item);
  if (kind === "command_execution") out.call({ id, name: "shell", args: { command } });
  else if (kind === "file_change") out.call({ id, name: "apply_patch", args: { changes } });
  else if (kind === "mcp_tool_call")
    out.call({ id, name: `mcp__${word(server)}__${word(tool)}`, args: item.arguments });
  else if (kind === "collab_tool_call") out.call({ id, name: tool, args: { prompt: item.prompt } });
}

function readEnd(item: Fields, out: Transcript): void {
  const { id, status } = item;
  const kind = kindOf(item);
  const ends = { id, failed: status === "failed" || status === "declined" };
  if (SAID.includes(kind)) out.note("assistant", readStrings(item.text ?? item.items));
  else if (kind === "error") out.note("system", readStrings(item.message));
  else if (kind === "web_search")
    out.call({ id, name: kind, args: item.action ?? { query: item.query }, hosted: true });
  else if (kind === "command_execution")
    out.result({ ...ends, output: readContent(item.aggregated_output) });
  else if (kind === "file_change") out.result({ ...ends, output: readContent(status) });
  else if (kind === "collab_tool_call")
    out.result({ ...ends, output: readStrings(item.agents_states) });
  else if (kind === "mcp_tool_call") {
    const { content, structured_content } = fields(item.result);
    const output = joined([readContent(content), readStrings(item.error)]);
    out.result({ ...ends, output: withCopy(output, structured_content) });
  } else out.note("environment", readStrings(item));
  if (kind === "web_search" && item.results)
    out.result({ id, output: readStrings(item.results), hosted: true });
}
