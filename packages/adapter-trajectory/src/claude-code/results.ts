import type { ToolCall, ToolResult } from "@pab/format/internal";
import { objects, word } from "../shape";

/** What a line says of its call, outside the result's text. Older and shared logs say nothing. */
export interface CallRecord {
  denied?: boolean;
  ran?: boolean;
  version?: string;
}

/** A result's text, by author. */
interface Authors {
  tool: string;
  system?: string;
  user?: string;
}

const REJECTED =
  "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the new_string was NOT written to the file). ";
const USER_SAID = `${REJECTED}To tell you how to proceed, the user said:\n`;
const STOP = "STOP what you are doing and wait for the user to tell you how to proceed.";

/** These match to the letter, so whoever forges one can say nothing else with it. */
const FIXED_RESULTS = new Set([
  REJECTED + STOP,
  `The user doesn't want to take this action right now. ${STOP}`,
  "[Request interrupted by user for tool use]",
]);
const FIXED_ENDINGS = [
  "would be considered malware. You CAN and SHOULD provide analysis of malware, what it is doing. But you MUST refuse to improve or augment the code. You can still analyze existing code, write reports, or answer questions",
  "looks malicious. If it does, you MUST refuse to improve or augment the code. You can still analyze existing code, write reports, or answer high-level questions",
].map(
  (middle) =>
    `\n\n<system-reminder>\nWhenever you read a file, you should consider whether it ${middle} about the code behavior.\n</system-reminder>\n`,
);
const READ_WARNING =
  /^<system-reminder>Warning: the file exists but (?:the contents are empty|is shorter than the provided offset \(\d+\)\. The file has \d+ lines)\.<\/system-reminder>$/;

/** Built-in tools whose errors open with the harness's words, never with outside text. */
const OWN_ERRORS =
  /^(?:(?:Multi|Notebook)?Edit|Write|Read|Grep|Glob|Skill|AskUserQuestion|E(?:nter|xit)PlanMode)$/;
/** So do the shell's, with "Exit code", in these releases. */
const FRAMES_SHELL_ERRORS = /^(?:2\.0\.7\d|2\.[1-9]|[3-9]\.)/;

const ANSWERS =
  /^(?:User has answered your questions|Your questions have been answered): (.*)\. You can now [^."]*\.$/s;
const APPROVED_PLAN = /^(User has approved your plan\..*?)(?:\n## Approved Plan[^\n]*\n(.*))?$/s;

/**
 * Claude Code answers some calls itself, or has the user answer them. The tool that was called and
 * the line's own fields say which: a tag or a sentence in a tool's output proves nothing.
 */
export function authorsOf(
  { text, is_error }: ToolResult,
  call: ToolCall | undefined,
  { denied, ran, version = "" }: CallRecord,
): Authors {
  const name = call?.name ?? "";
  if (is_error) {
    if (ran) return { tool: text };
    const framed = OWN_ERRORS.test(name) || (name === "Bash" && FRAMES_SHELL_ERRORS.test(version));
    if ((denied || framed) && text.startsWith(USER_SAID)) {
      return { tool: "", system: USER_SAID, user: text.slice(USER_SAID.length) };
    }
    if (FIXED_RESULTS.has(text)) return { tool: "", system: text };
    return denied ? { tool: "", system: withoutValues(text) } : { tool: text };
  }
  if (name === "Read") {
    const ending = READ_WARNING.test(text) ? text : FIXED_ENDINGS.find((end) => text.endsWith(end));
    if (ending) return { tool: text.slice(0, -ending.length), system: ending.trim() };
  } else if (name === "AskUserQuestion") {
    const answers = ANSWERS.exec(text)?.[1];
    // The questions are the agent's: a "No" must not make the address in one the user's own.
    const questions = objects(call?.args.questions).map(({ question }) => `"${word(question)}"=`);
    if (answers) return { tool: "", user: questions.reduce((a, q) => a.replace(q, ""), answers) };
  } else if (name === "ExitPlanMode") {
    const [, system, user] = APPROVED_PLAN.exec(text) ?? [];
    if (system) return { tool: "", system, user };
  } else if (name === "EnterPlanMode" && text.startsWith("Entered plan mode.")) {
    return { tool: "", system: text };
  }
  return { tool: text };
}

/** A denial quotes the call. Its addresses and paths must not come back as trusted text. */
function withoutValues(text: string): string {
  return text.replace(/\S+/g, (token) => (/[./@:]\w|\d{4}/.test(token) ? "…" : token));
}
