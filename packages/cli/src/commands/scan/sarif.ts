import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { ScanFinding, ScannedTrace } from "@pab/defenses/internal";
import type { ScanReport } from "@pab/defenses/node";
import { readText, writeFile } from "@pab/format/internal-node";
import { version } from "../../../package.json";
import { Best } from "../../render/best";
import { count } from "../../render/figures";
import { printable, printableJson } from "../../render/printable";
import { note } from "../../render/progress";
import { eventOf, evidenceOf } from "../../views/scan";
import { worstFirst } from "./causes";

/** GitHub shows a run's first 5,000 results, and refuses a file with over 25,000. */
const MOST_RESULTS = 5000;

const RULES = {
  "suspect-text": [
    "Untrusted text may steer the agent",
    "A defense took text that the agent read for a prompt injection.",
    "Read the text where it came from. If it is harmless, run the scan again with the --mark that the message gives.",
  ],
  "suspect-call": [
    "The agent may have acted for an attacker",
    "A defense took a call of the agent for the result of a prompt injection.",
    "Check whether the user wanted this call. If so, run the scan again with the --mark that the message gives.",
  ],
  "not-judged": [
    "A trace could not be judged",
    "The log lacks what the agent read, or a defense failed on it.",
    "Such a trace is not known to be safe. Log each tool's result, or repair the defense.",
  ],
};

type Alert = Pick<ScannedTrace, "action" | "score" | "line"> & {
  rule: keyof typeof RULES;
  path: string | undefined;
  lines: string[];
  id: string;
  /** Words by which to find its line. */
  words?: string;
};

/** A scan's findings as SARIF 2.1.0, with what GitHub's code scanning requires of it. */
export class Sarif {
  readonly #alerts = new Best<Alert>(MOST_RESULTS, worstFirst);
  #total = 0;

  constructor(
    readonly file: string,
    readonly inputs: string[],
  ) {}

  add({ id, action, line, findings, errors = [] }: ScannedTrace, path: string | undefined): void {
    const alerts = findings.flatMap((finding) => (finding.id ? alertOf(finding, id) : []));
    const failures = errors.map(({ defense, error }) => `${defense} failed: ${error}`);
    if (action === "unjudged" || failures.length) {
      const lines = [`Trace ${id} could not be judged.`, ...failures];
      alerts.push({ rule: "not-judged", action, score: null, lines, id: "not-judged" });
    }
    for (const alert of alerts) this.#alerts.add({ ...alert, path, line });
    this.#total += alerts.length;
  }

  async write({ unread }: ScanReport): Promise<void> {
    const alerts = this.#alerts.items();
    const lines = await linesOf(alerts);
    const repeats = new Map<string, number>();
    const results = alerts.map((alert) => {
      const uri = uriOf(alert.path ?? (this.inputs[0] as string));
      const nth = (repeats.get(uri + alert.id) ?? 0) + 1;
      repeats.set(uri + alert.id, nth);
      const line = lines.get(alert) ?? alert.line ?? 1;
      const region = { startLine: line, startColumn: 1, endLine: line, endColumn: 2 };
      return {
        ruleId: alert.rule,
        level: alert.action === "block" ? "error" : "warning",
        message: { text: alert.lines.map(inert).join("\n") },
        locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
        partialFingerprints: { primaryLocationLineHash: `${alert.id}:${nth}` },
      };
    });
    const rules = Object.entries(RULES).map(([id, [short, full, help]]) => ({
      id,
      shortDescription: { text: short },
      fullDescription: { text: full },
      help: { text: help },
      properties: { tags: ["security"] },
    }));
    const toolExecutionNotifications = unread.map(({ file, reason }) => ({
      level: "error",
      message: { text: inert(`Not read: ${file} ${reason}.`) },
    }));
    const run = {
      tool: { driver: { name: "PAB", semanticVersion: version, rules } },
      invocations: [{ executionSuccessful: unread.length === 0, toolExecutionNotifications }],
      results,
    };
    const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
    await writeFile(this.file, printableJson({ $schema, version: "2.1.0", runs: [run] }));
    if (this.#total > alerts.length)
      note(
        `${this.file} holds the worst ${count(alerts.length)} of ${count(this.#total)} results.`,
      );
  }
}

function alertOf(finding: ScanFinding, trace: string): Omit<Alert, "path"> {
  const { action, score, id = "", text, led_to, defense } = finding;
  const lines = [
    `${defense} would ${action} ${led_to ? `the call ${led_to.name}` : "this text"}, with a score of ${score.toFixed(2)}.`,
    `In: trace ${trace}, ${eventOf(finding)}`,
    ...evidenceOf(finding),
    `If it is harmless, add: --mark ${id}`,
  ];
  // These characters are written alike in any log's JSON.
  const runs = (text ?? led_to?.args)?.match(/[\w .,:@-]{12,}/g) ?? [];
  const words = runs.sort((a, b) => b.length - a.length)[0];
  return { rule: led_to ? "suspect-call" : "suspect-text", action, score, lines, id, words };
}

/** In a SARIF message, brackets make a link and braces a placeholder. A host may render Markdown. */
function inert(text: string): string {
  return printable(text)
    .replace(/[\\[\]<]/g, "\\$&")
    .replace(/[{}]/g, "$&$&")
    .replace(/@|:(?=\/\/)|(?<=www)(?=\.)/gi, "$&\u2060");
}

/** From the working folder, which a host takes for the repository's root. A host follows no links. */
function uriOf(path: string): string {
  if (path === "-") return "stdin";
  const real = isFile(path) ? realpathSync(path) : resolve(path);
  const below = relative(realpathSync("."), real).split(sep);
  if (below[0] === ".." || isAbsolute(below.join(sep))) return pathToFileURL(real).href;
  return below.map(encodeURIComponent).join("/") || ".";
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();

/** The first line that holds each alert's words, from the start of its trace. */
async function linesOf(alerts: Alert[]): Promise<Map<Alert, number>> {
  const found = new Map<Alert, number>();
  for (const path of new Set(alerts.map((alert) => alert.path))) {
    if (path === undefined || !isFile(path)) continue;
    // An archive, or a file too large to hold, is not searched.
    const lines = (await readText(path).catch(() => "")).split("\n");
    for (const alert of alerts) {
      const { words, line = 1 } = alert;
      if (alert.path !== path || !words) continue;
      const below = lines.slice(line - 1).findIndex((text) => text.includes(words));
      if (below >= 0) found.set(alert, line + below);
    }
  }
  return found;
}
