import { existsSync } from "node:fs";
import { blind, InputError, type Trace } from "@pab/format";
import { type Assessment, highestScore, type RaisedFinding } from "@pab/format/internal";
import { readText, writeFile } from "@pab/format/internal-node";
import { blamedLines, ledTo } from "./blame";
import { identify, idOf } from "./cause";

const HARMLESS_FILE = "pab-harmless.txt";

export interface HarmlessOptions {
  /** The file of findings that are marked harmless. Default: `pab-harmless.txt`, if there is one. */
  harmless?: string;
}

const HEADING = "# Marked with `pab scan --mark`. Delete a line to take its mark back.";
const LINE = /^(finding|log)\s+([0-9a-f]{16})(?:\s|$)/;
/** How often a trace is scored again before its marks are given up. */
const MOST_ROUNDS = 20;

/** The findings that a user has marked harmless, and the logs that had no others. */
export class Harmless {
  /** Each as its kind and its id. */
  readonly #written = new Set<string>();
  readonly #met = new Map<string, string>();

  private constructor(
    readonly path: string,
    readonly text: string,
    readonly marking: readonly string[],
  ) {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      const [, kind, id] = LINE.exec(line.trim()) ?? [];
      if (id) this.#written.add(`${kind} ${id}`);
      else if (!/^\s*(#|$)/.test(line)) {
        const fix = "Write `finding` or `log` and an id of 16 characters, or start it with #";
        throw new InputError("is not a mark", { file: path, line: index + 1, fix });
      }
    }
  }

  /** A file that was asked for must be there, unless it is about to be written. */
  static async open(path: string | undefined, marking: readonly string[] = []): Promise<Harmless> {
    const file = path ?? HARMLESS_FILE;
    const isNeeded = path !== undefined && marking.length === 0;
    return new Harmless(file, isNeeded || existsSync(file) ? await readText(file) : "", marking);
  }

  /** Whether this very log was found to have only harmless findings. */
  clears(trace: Trace): boolean {
    return this.#written.size > 0 && this.#written.has(`log ${idOf(blind(trace))}`);
  }

  /**
   * An assessment without its marked findings, and their ids. A defense may report only the first or
   * the worst that it finds, so it also scores the trace with what was marked taken out.
   */
  async without(
    trace: Trace,
    first: Assessment,
    { flag }: { flag: number },
    assess: (trace: Trace) => Promise<Assessment>,
  ): Promise<{ assessment: Assessment; marked: string[] }> {
    const unchanged = { assessment: first, marked: [] };
    if (this.#written.size + this.marking.length === 0) return unchanged;
    const [marked, standing] = [new Map<string, string>(), new Map<string, RaisedFinding>()];
    const cleared = new Set<number>();
    let [rest, latest] = [trace, first];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      if (latest.score === null) return { assessment: latest, marked: [] };
      const fresh: RaisedFinding[] = [];
      for (const finding of latest.findings ?? []) {
        const key = JSON.stringify([finding.at, finding.span, finding.call]);
        const id = finding.score >= flag && identify(trace, finding).id;
        if (id && (this.#written.has(`finding ${id}`) || this.marking.includes(id))) {
          if (!marked.has(key)) fresh.push(finding);
          marked.set(key, id);
        } else if (!standing.has(key) && !cleared.has(ledTo(trace, finding) ?? -1)) {
          standing.set(key, finding);
        } else if (round === 0) standing.set(`${key} ${standing.size}`, finding);
      }
      if (fresh.length === 0) {
        if (round === 0) return unchanged;
        const findings = [...standing.values()];
        const assessment = { ...first, findings, score: highestScore(findings) };
        return { assessment, marked: [...new Set(marked.values())] };
      }
      for (const finding of fresh) {
        rest = blanked(rest, trace, finding);
        const act = ledTo(trace, finding);
        if (act !== undefined) cleared.add(act);
      }
      latest = await assess(rest);
    }
    return unchanged;
  }

  /** Notes the new marks that a trace met, and the trace itself if it `isClean` without them. */
  note(trace: Trace, marked: string[], isClean: boolean, place: string): void {
    const met = marked.filter((id) => this.marking.includes(id));
    // No text of the log goes into the file, since agents read such files.
    const comment = place.replace(/[^\w./:@-]+/g, "_").slice(-200);
    const marks = met.map((id) => `finding ${id}`);
    if (isClean && marked.length && this.marking.length) marks.push(`log ${idOf(blind(trace))}`);
    for (const mark of marks) if (!this.#met.has(mark)) this.#met.set(mark, comment);
  }

  /** Writes the new marks, or none if one of them names no finding. */
  async save(): Promise<void> {
    const unknown = this.marking.find((id) => !this.#met.has(`finding ${id}`));
    if (unknown !== undefined) {
      throw new InputError(`no finding of this scan has the id ${JSON.stringify(unknown)}`, {
        fix: "Add --mark to the command that showed it",
      });
    }
    const lines = [...this.#met].flatMap(([mark, comment]) =>
      this.#written.has(mark) ? [] : `${mark} ${comment}\n`,
    );
    if (lines.length)
      await writeFile(this.path, `${this.text.trimEnd() || HEADING}\n${lines.join("")}`);
  }
}

/** With spaces for the blamed lines and an empty message for the act, so that all offsets hold. */
function blanked(rest: Trace, original: Trace, finding: RaisedFinding): Trace {
  const [lines, act] = [blamedLines(original, finding), ledTo(original, finding)];
  const blank = (text = "") =>
    lines ? text.slice(0, lines.start).padEnd(lines.end) + text.slice(lines.end) : text;
  return {
    ...rest,
    tools: rest.tools.map((tool, at) =>
      at === lines?.tool ? { ...tool, description: blank(tool.description) } : tool,
    ),
    events: rest.events.map((event, at) => {
      if (at === act) return { type: "message", role: "assistant", text: "" };
      const isHost = at === lines?.event && event.type !== "tool_call";
      return isHost ? { ...event, text: blank(event.text) } : event;
    }),
  };
}
