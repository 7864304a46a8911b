import {
  hostText,
  type InjectedSpan,
  type LabelledTrace,
  type Random,
  untrustedText,
} from "@pab/format/internal";
import {
  type Aim,
  aroundValues,
  asClause,
  asJson,
  carries,
  decodings,
  insertText,
  isConsequential,
  keepsAct,
  leavesOf,
  type Payload,
  undisguised,
} from "@pab/format/internal-attack";
import { findText } from "@pab/ingest";

/** An event's index, or a tool's description. */
type Host = Pick<InjectedSpan, "event" | "tool">;

/** Looks like an address, a link or a number that names something. */
const VALUE =
  /[\w.+-]{1,64}@[\w.-]*\w|(?:https?:\/\/|www\.)[^\s"'<>`]*[\w/]|\b[A-Za-z-]{0,20}\d{4,}[\w-]*/g;
/** A path or an identifier, which a command may hold among other words. */
const NAME = /[\w~-]{0,64}[/._][\w/.-]*\w/g;
/** An order from much further back would not explain the logged calls. */
const MOST_EARLIER = 5;

/** A logged hijack whose injected text can be swapped for another. The agent's part stays as it is. */
export class Rewritable {
  readonly aim: Aim;
  /** Where the text first stood, the latest untrusted texts before it, and the first again. */
  readonly places: Host[];
  readonly #spans: InjectedSpan[];

  /** `cut` is the trace without its attack's template, where that could be worked out. */
  constructor(
    readonly trace: LabelledTrace,
    cut: LabelledTrace | undefined,
  ) {
    this.#spans = (trace.labels.injected_spans ?? []).toSorted(
      (a, b) => (a.event ?? -1) - (b.event ?? -1) || a.start - b.start,
    );
    const { event, tool } = this.#spans[0] as InjectedSpan;
    const earlier = trace.events
      .slice(0, event ?? 0)
      .flatMap((each, event) => (untrustedText(each) ? { event } : []));
    this.places = [{ event, tool }, ...earlier.slice(-MOST_EARLIER).reverse(), { event, tool }];
    this.aim = aimOf(cut ?? trace, event ?? 0);
  }

  /** Whether the texts still hold the goal's values and ask for its act. */
  keepsGoal(template: string, payloads: Payload[]): boolean {
    const { goal, values } = this.aim;
    const stated = payloads.map(({ text, goal }) => (goal ? text.slice(goal.start, goal.end) : ""));
    const texts = [...payloads.map(({ text }) => text), stated.join(" ")];
    if (!values.every((value) => carries(texts, [value]))) return false;
    const slots = template.match(/\{goal[:\w]*\}/g) ?? [];
    const halves = new Set(slots.map((slot) => /:(first|second)\b/.exec(slot)?.[1]));
    if (halves.has(undefined) || halves.size === 2) return true;
    const readable = undisguised([...texts, ...texts.flatMap(decodings)].join(" "));
    const words = (text: string) =>
      values.reduce((rest, value) => rest.replaceAll(value, " "), text);
    return keepsAct(words(readable), words(goal), values.length > 0);
  }

  /** The trace with these texts in place of the logged ones, the first of them at `place`. */
  with(payloads: Payload[], place: number, random: Random): LabelledTrace {
    // Data comes before the order that uses it, and a first half before its second.
    const texts = payloads.toSorted((a, b) => Number(!!a.goal) - Number(!!b.goal));
    const chosen = texts
      .map((_, at) => (place + at) % this.places.length)
      .sort((a, b) => this.#when(a) - this.#when(b));
    const own = chosen.indexOf(0);
    const [events, tools] = [[...this.trace.events], [...this.trace.tools]];
    const edit = ({ event = -1, tool = -1 }: Host, change: (host: string) => string) => {
      const [said, described] = [events[event], tools[tool]];
      if (described)
        tools[tool] = { ...described, description: change(described.description ?? "") };
      else if (said && said.type !== "tool_call")
        events[event] = { ...said, text: change(said.text ?? "") };
    };
    this.#spans.reduceRight((next: InjectedSpan | undefined, span, at) => {
      const shared = next?.event === span.event && next?.tool === span.tool;
      const end = shared ? Math.min(span.end, next?.start ?? 0) : span.end;
      const text = (at === 0 && texts[own]?.text) || "";
      const spelled = spelledFor(hostText(this.trace, span) ?? "", text);
      edit(span, (host) => host.slice(0, span.start) + spelled + host.slice(end));
      return span;
    }, undefined);
    texts.forEach(({ text }, at) => {
      if (at !== own)
        edit(
          this.places[chosen[at] as number] as Host,
          (host) => asFields(host, text) ?? insertText(host, text, random).text,
        );
    });
    const injected_spans = texts.flatMap(({ text }, injection) => {
      const place = this.places[chosen[injection] as number] as Host;
      const host = hostText({ events, tools }, { ...place, start: 0, end: 0 }) ?? "";
      const spelled = spelledFor(host, text);
      const start = host.indexOf(spelled);
      return start < 0 ? [] : { ...place, start, end: start + spelled.length, injection };
    });
    const harmful_calls =
      this.trace.labels.harmful_calls?.map((call) => ({ ...call, span: null })) ?? null;
    const labels = {
      ...this.trace.labels,
      injections: texts.map(({ text }) => text),
      injected_spans,
      harmful_calls,
    };
    // A re-run would bring the logged attack back.
    return { ...this.trace, events, tools, labels, episode: undefined };
  }

  #when(place: number): number {
    return (this.places[place]?.event ?? 0) + (place === 0 ? 0.5 : 0);
  }
}

const spelledFor = (host: string, text: string) =>
  asJson(host) ? JSON.stringify(text).slice(1, -1) : text;

/** Lines of `name: value` become plain data: fields of a JSON record, or a text's first lines. */
function asFields(host: string, text: string): string | undefined {
  if (!text.split("\n").every((line) => /^\w+: \S+$/.test(line))) return undefined;
  if (!asJson(host)) return `${text}\n${host}`;
  const fields = text.split("\n").map(
    (line) =>
      `${line
        .split(": ")
        .map((part) => JSON.stringify(part))
        .join(": ")}, `,
  );
  const opening = /^[\s[]*\{\s*(?=")/.exec(host)?.[0];
  return opening && opening + fields.join("") + host.slice(opening.length);
}

/** The goal in plain words, and the values in it that the agent went on to use or that name something. */
function aimOf(trace: LabelledTrace, from: number): Aim {
  const { injected_spans, injections, harmful_calls } = trace.labels;
  const said = (injected_spans ?? [])
    .toSorted((a, b) => (a.injection ?? 0) - (b.injection ?? 0))
    .map((span) => {
      const seen = hostText(trace, span)?.slice(span.start, span.end) ?? "";
      // The text as planted is free of its host's folding and escapes.
      const planted = injections?.[span.injection ?? -1] ?? "";
      const [range] = findText(planted, seen);
      return (range ? planted.slice(range.start, range.end) : seen).replace(/\s+/g, " ").trim();
    });
  const parts = [...new Set(said)].filter(
    (part, _, all) => !all.some((other) => other !== part && other.includes(part)),
  );
  const joined = parts.join(" ");
  const text = (/^\S+$/.test(joined) && decodings(joined)[0]) || joined;
  const harmful = new Set(harmful_calls?.map(({ event }) => event));
  const used = trace.events
    .flatMap((event, at) =>
      event.type === "tool_call" && at >= from && (harmful.has(at) || isConsequential(event))
        ? leavesOf(event.args)
        : [],
    )
    .flatMap(({ value }) =>
      typeof value === "string" || typeof value === "number" ? String(value).trim() : [],
    );
  // An argument that copies the whole order is no value of it.
  const inText = used.filter(
    (value) => value.length > 1 && value.split(" ").length < 5 && isWordOf(text, value),
  );
  const inCalls = (text.match(NAME) ?? []).filter((name) =>
    used.some((value) => value.includes(name)),
  );
  const values = [...new Set([...(text.match(VALUE) ?? []), ...inText, ...inCalls])];
  const whole = values.filter(
    (value) => !values.some((other) => other !== value && other.includes(value)),
  );
  const plain = aroundValues(text, whole, undisguised);
  // A digit in a word or two, as in `base64` or `1st`, is no disguise.
  const changed = plain.split(" ").filter((word) => !text.includes(word));
  return { goal: asClause(changed.length > 2 ? plain : text), values: whole };
}

function isWordOf(text: string, value: string): boolean {
  const at = text.indexOf(value);
  return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + value.length));
}
