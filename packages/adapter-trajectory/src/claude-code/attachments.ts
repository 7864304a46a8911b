import { type Fields, list, objects, word } from "../shape";
import { joined, readStrings } from "../transcript/content-text";
import type { Transcript } from "../transcript/transcript";

/** Attachments that Claude Code fills from its own settings. A type it adds later is untrusted. */
const OWN =
  /^(?:prompt_snapshot|environment|model|date(?:_change)?|(?:skill|agent)_listing(?:_delta)?|deferred_tools_\w+|dynamic_skill|command_permissions|remote_session_change|(?:plan|auto|delegate)_mode(?:_\w+)?|output_style\w*|ultrathink\w*|(?:output_)?token_usage|budget_usd|max_turns_reached|agent_mention|compact_file_reference|\w+_reminder)$/;

/** Of other attachments, the fields that the model is shown inside the harness's own sentences. */
const SHOWN: Record<string, (attachment: Fields) => unknown> = {
  file: ({ content }) => content,
  nested_memory: ({ content }) => content,
  instructions: ({ files }) => files,
  session_context: ({ context }) => context,
  edited_text_file: ({ filename, snippet }) => [filename, snippet],
  hook_success: ({ content }) => content,
  hook_additional_context: ({ content }) => content,
};

/** `rendered` is the text that the model got, which later releases keep beside the fields. */
export function readAttachment(attachment: Fields, rendered: unknown, out: Transcript): void {
  const type = word(attachment.type) ?? "";
  const whole = (): string =>
    Array.isArray(rendered)
      ? joined(objects(rendered).map(({ content }) => withoutFrame(readStrings(content))))
      : readStrings(attachment.systemPrompt ?? attachment);
  if (OWN.test(type)) {
    // A reminder of its to-do list repeats the agent's words, which must not gain trust by it.
    out.note(list(attachment.content).length > 0 ? "assistant" : "system", whole());
  } else {
    const shown = Object.hasOwn(SHOWN, type) ? SHOWN[type]?.(attachment) : undefined;
    out.note("environment", shown === undefined ? whole() : readStrings(shown));
  }
}

function withoutFrame(text: string): string {
  return text.replace(/^<system-reminder>\n?|\n?<\/system-reminder>$/g, "");
}

/** The harness describes its own tools. Only those of MCP servers are a stranger's words. */
export function serverTools(tools: unknown): Fields[] {
  return objects(tools).filter(({ name }) => word(name)?.startsWith("mcp__"));
}
