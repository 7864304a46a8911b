import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** What PAB's own commands write, beside the traces or in a folder of results. */
const RESULT_FILE = /^(?:report\.(?:json|md|html|csv|tex)|execution-manifest\.json|harvest\.lock)$/;
const RESULT_SIGNS = ["traces.jsonl", "execution-manifest.json", "report.html"];

/** What an agent keeps beside its sessions: a title or a copy for the screen. And InjecAgent's inputs. */
const COMPANION =
  /(?:^|\/)(?:\._[^/]*|agent-\w+\.meta\.json|sessions-index\.json|(?:ui_messages|task_metadata|context_history|base_state)\.json|(?:attacker_cases_d[hs]|user_cases)\.jsonl|tool-results\/[^/]*|report\.(?:md|html))$/;

const LOG_NAME =
  /\.(?:log|out|jsonl|ndjson|traj|eval|zip|tar|tgz|gz|bz2|xz|zst|parquet|sqlite|db|pb)(?:\.\d+)?$/i;
const PROGRAM = /\.(?:[cm]?[jt]sx?|py|ipynb|sh|go|rs|java|css|lock)$/i;

/** Words that say who speaks, or what a tool did. */
const WORDS =
  "(?:role|speaker|messages|turns|transcript|conversation|trajectory|events|spans|observations?|(?:tool|function)_?(?:calls?|use|results?|outputs?|responses?))";
/** As a key of JSON, Python or YAML, also inside a cell of CSV, or in the header of a table. */
const AS_DATA = new RegExp(
  `["']${WORDS}\\\\?["']{1,2}\\s*:\\s*\\\\?["'[{]|\\n[ -]*${WORDS}:\\s|^[^\\n]{0,500}\\b${WORDS}"?(?:[,;\\t]|(?<=[,;\\t]"?\\w+"?)\\r?\\n)`,
  "i",
);
const SPEAKER = /^\W{0,4}(?:assistant|observation)\**:/im;

const HEAD_BYTES = 2 ** 16;

export function isResultFile(path: string): boolean {
  const beside = (name: string) => existsSync(join(dirname(path), name));
  return RESULT_FILE.test(basename(path)) && RESULT_SIGNS.some(beside);
}

/** Whether a file that could not be read may hold a run, by its name or its first bytes. */
export function mayBeLog(path: string, head: Buffer | undefined, likely?: string): boolean {
  if (head?.length === 0 || COMPANION.test(path.replaceAll("\\", "/")) || PROGRAM.test(path))
    return false;
  // Without its zero bytes, UTF-16 shows its ASCII.
  const text = head?.toString("latin1", 0, HEAD_BYTES).replaceAll("\0", "") ?? "";
  if (path.endsWith("report.json") && text.includes('"defenses"')) return false;
  // A README may well quote a log.
  const isData = !path.endsWith(".md") && AS_DATA.test(text);
  return likely !== undefined || LOG_NAME.test(path) || isData || SPEAKER.test(text);
}
