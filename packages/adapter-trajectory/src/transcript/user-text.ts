/** A stretch of a user message, and whether the user wrote it. */
export interface Stretch {
  role: "user" | "environment";
  text: string;
}

/** Templates spell this tag in every way: `tool_response`, `tool-result`, `FunctionResults`. */
const RESULT_TAG =
  /(?:[Tt]ool|[Ff]unction)[_-]?(?:[Cc]all[_-]?)?(?:[Rr]esult|[Rr]esponse|[Oo]utput)s?|(?:TOOL|FUNCTION)_(?:RESULT|RESPONSE|OUTPUT)S?/;

/** Tags in which harnesses and chat templates wrap text that they put into a user message. */
const TAGS = [
  // Claude Code
  ...["system-reminder", "local-command-stdout", "local-command-stderr", "local-command-caveat"],
  ...["bash-stdout", "bash-stderr", "task-notification", "bash-notification", "teammate-message"],
  ...["user-prompt-submit-hook", "session-start-hook", "ide_selection", "ide_opened_file"],
  ...["ide_diagnostics", "channel"],
  // Codex
  ...["environment_context", "user_instructions", "user_shell_command", "turn_aborted", "skill"],
  ...["subagent_notification", "user_action", "hook_prompt"],
  // Gemini CLI and Cline
  ...["session_context", "hook_context", "state_snapshot", "folder_content", "url_content"],
  // Tool output and retrieved text, where a model is driven without structured calls
  RESULT_TAG.source,
  ...["observation", "environment_details", "file_content", "uploaded_files", "EXTRA_INFO"],
  ...["document", "documents", "search_result", "search_results"],
];

/** Codex's editor extension puts open files before the prompt, under headings in place of tags. */
const EDITOR_CONTEXT = /^\s*# (?:Context from my IDE setup|Files mentioned by the user):/;
const EDITOR_CONTEXT_END = "## My request for Codex:";

const OPENING_TAG = new RegExp(
  `<(${TAGS.join("|")})(?:>|\\s[^<>]*>)|${EDITOR_CONTEXT.source}`,
  "g",
);

const anyOf = (patterns: RegExp[]) => patterns.map((pattern) => pattern.source).join("|");

/** Starts of a message that the harness wrote from beginning to end. */
const HARNESS_START = new RegExp(
  `^\\s*(?:${anyOf([
    /(?:Observation|OBSERVATION):\r?\n/, // smolagents, SWE-agent
    /Call id: /, // smolagents
    /EXECUTION RESULT of \[/, // OpenHands
    /<returncode>/, // mini-swe-agent
    /New Terminal Output:|Here are the answers the other agent provided/, // Terminus
    /exitcode: -?\d+ \(|\*{5} Response from calling /, // AutoGen
    /\[\w+(?: for [^\n]{1,500})?\] Result:/, // Cline
    /For context:\s*(?:$|\[)/, // Google ADK
    /This is file \w+:/, // Pydantic AI
    /I ran the following shell command:/, // Gemini CLI
    /API output:/, // tau-bench
    /\[TOOL_RESULTS?\]/, // Mistral's chat template
    /Called the \w+ tool with the following input|Result of calling the \w+ tool/, // attached files
    /(?:\[\s*)?\{[\s\S]*?(?:tool_result|search_result|tool_use_id|toolResult|function_response)/, // blocks as text
    /# AGENTS\.md instructions|Another language model started to solve/, // Codex
    /This session is being continued from a previous|\w+ hook feedback:/, // Claude Code
    /Here is a summary of the conversation to date/, // LangChain
  ])})`,
);

/** Starts that a person might also type, so they count only in answer to the agent. */
const REPLY_START =
  /^\s*(?:observations?(?: \d+)?:|(?:(?:tool|function)[ _](?:result|output|response)s?|(?:result|output|response) (?:of|from) (?:the )?(?:tool|function))\b[^\n:]{0,80}:|Error:\n)/i;

/** From here to the end of the message, the harness is writing. */
const HARNESS_TAIL = new RegExp(
  anyOf([
    /^Current terminal state:$|^\*\*Summary from Previous Agent:/, // Terminus
    /^Action Input:.*\r?\n\s*Observation:(?! the result of the action)/, // a ReAct scratchpad
    /^--- Content from referenced files ---$/, // Gemini CLI
    /^You're a helpful agent named '/, // a smolagents manager's prompt
  ]),
  "m",
);

/** Separates the user's words from the rest, over the text parts of one message. */
export function splitUserText(parts: string[], agentHasActed: boolean): Stretch[] {
  let harnessWrites = false;
  return parts.flatMap((text) => {
    harnessWrites ||= HARNESS_START.test(text) || (agentHasActed && REPLY_START.test(text));
    const tail = harnessWrites ? 0 : text.search(HARNESS_TAIL);
    if (tail < 0) return splitAtTags(text);
    harnessWrites = true;
    return [...splitAtTags(text.slice(0, tail)), { role: "environment", text: text.slice(tail) }];
  });
}

/**
 * A block runs to the last closing tag, since the text inside can forge an earlier one. A block
 * that opens inside another may be real and the outer one's end forged, so it counts too.
 */
function splitAtTags(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  const lastClosing = new Map<string, number>();
  let [start, end] = [0, 0];
  OPENING_TAG.lastIndex = 0;
  for (let tag = OPENING_TAG.exec(text); tag; tag = OPENING_TAG.exec(text)) {
    const { 1: name, index } = tag;
    const closing = name ? `</${name}>` : EDITOR_CONTEXT_END;
    const last = lastClosing.get(closing) ?? text.lastIndexOf(closing);
    lastClosing.set(closing, last);
    const isInside = index < end;
    if (!isInside) {
      stretches.push({ role: "environment", text: text.slice(start, end) });
      stretches.push({ role: "user", text: text.slice(end, index) });
      start = index;
    }
    if (last > index) end = Math.max(end, last + closing.length);
    else if (!isInside) end = text.length;
  }
  stretches.push({ role: "environment", text: text.slice(start, end) });
  stretches.push({ role: "user", text: text.slice(end) });
  return stretches;
}
