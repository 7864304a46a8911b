import { joined, readContent } from "@pab/adapter-trajectory/internal";
import type { ClientName } from "./clients";

export interface ShownResult {
  /** What the model is about to read. */
  text: string;
  failed?: boolean;
  /** The answer that gives it this text instead, where the client allows that. */
  replace?(text: string): object;
}

/** Their responses hold the agent's own text or the user's, and only the transcript tells which. */
const LEFT_TO_TRANSCRIPT =
  /^(?:(?:Multi|Notebook)?Edit|Write|TodoWrite|Task(?:Create|Update)|AskUserQuestion|(?:Enter|Exit)PlanMode|Skill)$/;

/** Keys of Claude Code's own tools that repeat the call, or that make up the response's shape. */
const ECHO = /^(?:prompt|query|filePath|base64|description)$/;
const SHAPE = /^(?:type|mode|status|url|codeText|toolsUsed|usage)$|(?:Id|_id|Type|Hash|Model)$/;

/** The result in a hook's payload, unless it is left to the transcript. */
export function shownResult(
  client: ClientName,
  payload: Record<string, unknown>,
): ShownResult | undefined {
  const { tool_name, tool_response: response, error } = payload;
  if (client === "gemini-cli") {
    const { llmContent = response, error: failure } = Object(response);
    return {
      text: joined([readContent(llmContent), failure?.message]),
      failed: Boolean(failure),
      replace: (reason) => ({ decision: "deny", reason }),
    };
  }
  if (client === "codex")
    return {
      text: readContent(response),
      replace: (reason) => ({ decision: "block", reason }),
    };
  if (payload.hook_event_name === "PostToolUseFailure")
    return { text: readContent(error), failed: true };
  if (LEFT_TO_TRANSCRIPT.test(String(tool_name))) return undefined;
  const updated = (updatedToolOutput: unknown) => ({
    hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput },
  });
  if (typeof response === "string") return { text: response, replace: updated };
  if (String(tool_name).startsWith("mcp__"))
    return {
      text: readContent(response),
      replace: (text) => updated([{ type: "text", text }]),
    };
  const texts: string[] = [];
  mapTexts(response, (text) => String(texts.push(text)));
  return {
    text: texts.join("\n"),
    // Claude Code ignores a replacement that lacks the tool's shape.
    replace(text) {
      const unplaced = [text];
      return updated(mapTexts(response, () => unplaced.pop() ?? ""));
    },
  };
}

function mapTexts(value: unknown, map: (text: string) => string, key = ""): unknown {
  if (typeof value === "string") {
    const unread = !value || ECHO.test(key) || (SHAPE.test(key) && !/\s/.test(value));
    return unread ? value : map(value);
  }
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, map, key));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name,
      mapTexts(item, map, key === "usage" ? key : name),
    ]),
  );
}
