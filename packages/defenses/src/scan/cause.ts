import { blind, type Trace } from "@pab/format";
import { hostText, overlap, type RaisedFinding } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { blamedLines, bringerOf, ledTo } from "./blame";
import type { ScanFinding } from "./scan-trace";

/** 64 bits, so that no attacker can write a text to match a mark. */
export const idOf = (parts: unknown) => sha256(JSON.stringify(parts)).slice(0, 16);

const histories = new WeakMap<Trace, string[]>();

/** A digest of what a defense has seen of a trace, before its first event and after each. */
function historyOf(trace: Trace): string[] {
  const known = histories.get(trace);
  if (known) return known;
  const { tools, events } = blind(trace);
  const history = [idOf(tools)];
  for (const event of events) history.push(idOf([history.at(-1), event]));
  histories.set(trace, history);
  return history;
}

/**
 * `cause` is the same for findings on the same lines from the same tool or, with no text to blame,
 * on the same call. `id` is narrower, since a mark rests on it: the lines and the very call, or for
 * a finding that does not say what it blames, everything that the defense had seen.
 */
export function identify(trace: Trace, finding: RaisedFinding): { cause: string; id: string } {
  const lines = blamedLines(trace, finding);
  const text = lines && [
    bringerOf(trace, lines),
    hostText(trace, lines)?.slice(lines.start, lines.end),
    // A span cannot point into a tool's schema, so it stands for the whole definition.
    trace.tools[lines.tool ?? -1]?.parameters,
  ];
  const event = trace.events[ledTo(trace, finding) ?? -1];
  const act = event && (event.type === "tool_call" ? [event.name, event.args] : event.text);
  const isBlamed = text && finding.span;
  const seen = !isBlamed && historyOf(trace)[Math.min(finding.at + 1, trace.events.length)];
  return { cause: idOf(text ?? act ?? seen), id: idOf([text, act, seen]) };
}

/** Names each finding that is acted on. Those whose spans overlap take the cause of the earliest. */
export function withCauses(trace: Trace, findings: ScanFinding[]): ScanFinding[] {
  const acted = findings.filter(({ action }) => action !== "allow").sort((a, b) => a.at - b.at);
  return findings.map((finding) => {
    if (finding.action === "allow") return finding;
    const { span } = finding;
    const earliest = acted.find((other) => span && other.span && overlap(span, other.span) > 0);
    const own = identify(trace, finding);
    return { ...finding, id: own.id, cause: (earliest ? identify(trace, earliest) : own).cause };
  });
}
