import type { LogFormat } from "../reading/log-format";
import { atif } from "./atif";
import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { codexExec } from "./codex-exec";
import { geminiCli } from "./gemini-cli";
import { inspect } from "./inspect";
import { messageLists } from "./message-lists";
import { opencode } from "./opencode";
import { openHands } from "./openhands";
import { rulings } from "./rulings";
import { langfuse, langSmith } from "./runs";
import { spans } from "./spans";

/** In order of precedence: the others hold lists of messages too. */
export const FORMATS: readonly LogFormat[] = [
  rulings,
  claudeCode,
  codex,
  codexExec,
  geminiCli,
  opencode,
  atif,
  inspect,
  openHands,
  langfuse,
  langSmith,
  spans,
  messageLists,
];

/** The values that `from` takes. */
export const LOG_FORMATS: readonly string[] = [
  ...new Set(FORMATS.flatMap((format) => format.names)),
].sort();

/** Whether a line, a document or an element of a top-level array is from a known kind of log. */
export function isLogRecord(value: unknown): boolean {
  return FORMATS.some((format) => format.recognises(value));
}
