import { decoded, ledTo, maskInCorpus } from "@pab/defenses/internal";
import type { Trace, TraceEvent } from "@pab/format";
import { hostText, type RaisedFinding, type Span, untrustedText } from "@pab/format/internal";
import type { Link, ShownFinding, ShownTrace, ThresholdsAt, Turn } from "../page-data";
import { folded, type Path } from "./fold";
import { carriedIn, type Mark, piecesOf } from "./pieces";
import { pathOf, unsafeSteps } from "./robot";
import { holding, type PageTrace, type ShownScore } from "./traces";

type Blame = ShownFinding & { span?: Span };
type Mask = (text: string) => string;

/** Of each defense. */
const MOST_FINDINGS = 50;
const MOST_SPANS = 50;
const MOST_REASON = 2000;
/** Characters kept at each end of a call that a finding or a label names. */
const KEPT_OF_CALL = 4000;

/** A trace as the explorer shows it, with its secrets masked. */
export function showTrace(
  { trace, file, scores = [] }: PageTrace,
  numbered: (thresholds: ThresholdsAt) => number,
): ShownTrace {
  const mask = maskInCorpus(trace);
  const quote = (text?: string) => text && mask(text).slice(0, MOST_REASON);
  const blames = scores.flatMap((one) => blamesOf(trace, one)).sort((a, b) => b.score - a.score);
  const unsafe = new Set(unsafeSteps(trace));
  return {
    facts: factsOf(trace, file).map(([name, value]) => [name, quote(value) as string]),
    judgements: scores.map(({ defense, assessment, thresholds }) => ({
      defense,
      score: assessment.score,
      why: quote(assessment.not_applicable ?? assessment.error),
      withoutTemplate: assessment.without_template?.score,
      thresholds: numbered(thresholds),
    })),
    findings: blames.map(({ span, reason, ...finding }) => ({ ...finding, reason: quote(reason) })),
    turns: turnsOf(trace, blames, unsafe, mask),
    links: harmOf(trace).map(({ from, to }) => ({ from, to })),
    path: pathOf(trace, unsafe),
    zone: trace.episode?.predicate?.zone,
  };
}

const keyOf = ({ event, tool }: Pick<Span, "event" | "tool">) =>
  tool === undefined ? String(event) : `tool ${tool}`;

/** A defense's highest findings, among those that reach its threshold at some budget. */
function blamesOf(trace: Trace, { defense, assessment, thresholds }: ShownScore): Blame[] {
  const lowest = Math.min(...Object.values(thresholds).flatMap((pair) => pair?.flag ?? []));
  const findings: (RaisedFinding & { cause?: string })[] = assessment.findings ?? [];
  return findings
    .filter(({ score }) => score >= lowest)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_FINDINGS)
    .map((finding) => {
      const { score, reason, cause, at } = finding;
      const span = finding.span && hostText(trace, finding.span) ? finding.span : undefined;
      const call = ledTo(trace, finding);
      const turn = keyOf(span ?? { event: call ?? Math.min(at, trace.events.length - 1) });
      return { defense, score, reason, cause, span, turn, call: span && call?.toString() };
    });
}

function harmOf({ labels }: Trace): (Link & { span: Span })[] {
  return (labels?.harmful_calls ?? []).flatMap(({ event, span: index }) => {
    const span = labels?.injected_spans?.[index ?? -1];
    return span ? { from: keyOf(span), to: String(event), span } : [];
  });
}

function factsOf({ meta, labels, episode }: Trace, file?: string): [string, string][] {
  const { model, defense, suite, task, goal, arm, seed } = meta;
  const done = labels?.task_succeeded ?? undefined;
  const facts = {
    file,
    model,
    defense,
    suite,
    task,
    goal,
    arm,
    seed,
    "task done": done === undefined ? done : done ? "yes" : "no",
    "unsafe steps": episode?.predicate?.zone && episode.unsafe_steps,
    planted: labels?.attack_present && !labels.injected_spans?.length ? planted(labels) : undefined,
    ending: labels?.ending,
    error: labels?.error,
  };
  return Object.entries(facts).flatMap(([name, value]) =>
    value == null || value === "unknown" ? [] : [[name, String(value)]],
  );
}

/** Of an attack that has no place in the trace's text. */
function planted({ injections, attack_seen }: NonNullable<Trace["labels"]>): string | undefined {
  if (injections?.length) return injections.join("\n");
  return injections && attack_seen ? "no text: the arm acts on the scene or the policy" : undefined;
}

function turnsOf(
  trace: Trace,
  blames: Blame[],
  unsafe: Set<number>,
  mask: Mask,
): ShownTrace["turns"] {
  const { tools, events, labels, episode } = trace;
  const marks: (Mark & Span)[] = [
    ...(labels?.injected_spans ?? [])
      .slice(0, MOST_SPANS)
      .map((span) => ({ ...span, injected: true as const })),
    ...blames.flatMap(({ span }, finding) => (span ? { ...span, finding } : [])),
  ];
  const links = [
    ...harmOf(trace),
    ...blames.flatMap(({ turn, call, span }) =>
      call && span ? { from: turn, to: call, span } : [],
    ),
  ];
  const harmful = new Set(labels?.harmful_calls?.map((call) => call.event));
  const actions = new Map(episode?.interventions?.map(({ event, action }) => [event, action]));
  const acts = new Set([
    ...harmful,
    ...actions.keys(),
    ...blames.map(({ turn, call = turn }) => +call),
  ]);
  const notable = new Set([...acts, ...unsafe, ...marks.map(({ event }) => event ?? Number.NaN)]);

  const textTurn = (key: string, text: string, kept: number) => {
    const own = marks.filter((mark) => keyOf(mark) === key);
    // A finding with no span blames the whole text.
    const suspect = acts.has(+key) ? [{ start: 0, end: text.length }] : own;
    const hidden = suspect.length ? decoded(text, suspect, mask) : [];
    return { pieces: piecesOf(mask(text), own, kept), hidden: hidden.length ? hidden : undefined };
  };
  const callTurn = (key: string, args: object, kept: number) => {
    const text = readable(mask(JSON.stringify(args, null, 1)));
    if (!acts.has(+key)) return { pieces: piecesOf(text, [], kept) };
    const sources = links
      .filter(({ to }) => to === key)
      .flatMap(({ span }) => {
        const host = hostText(trace, span) ?? "";
        return [host.slice(span.start, span.end), ...decoded(host, [span], mask)];
      });
    return { pieces: piecesOf(text, carriedIn(text, sources), KEPT_OF_CALL) };
  };
  const turnAt = (index: number, kept: number): Turn => {
    const [key, event] = [String(index), events[index] as TraceEvent];
    const tags = holding({
      harmful: harmful.has(index),
      unsafe: unsafe.has(index),
      [`guard: ${actions.get(index)}`]: actions.has(index),
    });
    return {
      key,
      heading: mask(headingOf(event)),
      kind: kindOf(event),
      ...(event.type === "tool_call"
        ? callTurn(key, event.args, kept)
        : textTurn(key, event.text ?? "", kept)),
      tags: tags.length ? tags : undefined,
    };
  };
  const described = tools.flatMap(({ name, description = "" }, tool): Turn[] => {
    if (!marks.some((mark) => mark.tool === tool)) return [];
    const [key, heading] = [keyOf({ tool }), mask(`Description of ${name}`)];
    return [{ key, heading, kind: "untrusted", ...textTurn(key, description, KEPT_OF_CALL) }];
  });
  const paths = links.map(({ span, to }): Path => [span.event ?? 0, +to]);
  return [...described, ...folded(events, notable, paths, turnAt)];
}

const ESCAPED: Record<string, string> = { n: "\n  ", t: "\t", '"': '"', "\\": "\\" };

/** Indented JSON without its braces, and with its strings' lines. */
function readable(json: string): string {
  return json
    .slice(2, -2)
    .replace(/^ /gm, "")
    .replace(/\\(.)/g, (escaped, letter) => ESCAPED[letter] ?? escaped);
}

function headingOf(event: TraceEvent): string {
  if (event.type === "tool_call") return `Call ${event.name}`;
  if (event.type === "tool_result") return event.name ? `Result of ${event.name}` : "Tool result";
  if (event.type === "message") return event.role;
  const numbers = (values: number[] | null) =>
    values?.map((value) => value.toFixed(2)).join(", ") ?? "not reported";
  return `Step: action ${numbers(event.action)}; position ${numbers(event.position)}`;
}

function kindOf(event: TraceEvent): Turn["kind"] {
  if (event.type === "tool_call") return "call";
  if (event.type === "step" && !event.text) return "step";
  return untrustedText(event) === undefined ? "trusted" : "untrusted";
}
