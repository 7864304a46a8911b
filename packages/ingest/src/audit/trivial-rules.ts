import { byCodeUnit } from "@pab/format/internal";
import { isTag } from "../template/tokens";
import { type AuditedTrace, perPassage } from "./audited-trace";
import { type Measure, trivialMeasures } from "./measures";
import type { Vocabulary } from "./vocabulary";

/** Flags a trace by one token or one count. */
export interface TrivialRule {
  kind: "token" | "measure";
  name: string;
  /** When it flags, such as `present` or `>= 1200`. */
  rule: string;
  shortcut: boolean;
  /** Its recall less its clean-flag rate. */
  strength: number;
  flags(item: AuditedTrace): boolean;
}

/** A shortcut's recall passes its clean-flag rate by this much. */
const MARGIN = 0.5;
/** And by more than chance would: chi-squared with one degree of freedom, at p = 0.001. */
const CHI_SQUARED = 10.83;
const TOKENS_KEPT = 10;

type Counts = Record<"attack" | "clean", number>;
type Classed = AuditedTrace & { kind: keyof Counts };

/** The best tokens and the best rule on each measure, strongest first. None without both classes. */
export function trivialRules(traces: AuditedTrace[], vocabulary: Vocabulary): TrivialRule[] {
  const classed = traces.filter((item): item is Classed => item.kind !== undefined);
  const totals = { attack: 0, clean: 0 };
  for (const { kind } of classed) totals[kind]++;
  if (totals.attack === 0 || totals.clean === 0) return [];
  const measures = trivialMeasures().flatMap(
    ([name, measure]) => bestCut(name, measure, classed, totals) ?? [],
  );
  return [...bestTokens(classed, vocabulary, totals), ...measures].sort(
    (a, b) => b.strength - a.strength,
  );
}

function bestTokens(traces: Classed[], vocabulary: Vocabulary, totals: Counts): TrivialRule[] {
  for (const { passages } of traces) for (const passage of passages) vocabulary.of(passage);
  const size = vocabulary.tokens.length;
  const counts = { attack: new Uint32Array(size), clean: new Uint32Array(size) };
  const lastTrace = new Int32Array(size).fill(-1);
  traces.forEach(({ passages, kind }, index) => {
    const ofKind = counts[kind];
    for (const passage of passages) {
      for (const token of vocabulary.of(passage)) {
        if (lastTrace[token] !== index) (ofKind[token] as number)++;
        lastTrace[token] = index;
      }
    }
  });
  const held = (token: number) => ({
    attack: counts.attack[token] as number,
    clean: counts.clean[token] as number,
  });
  const gaps = Float64Array.from(vocabulary.tokens, (_, token) =>
    Math.abs(gap(held(token), totals)),
  );
  const least = Math.max(gaps.toSorted().at(-TOKENS_KEPT) ?? 0, Number.MIN_VALUE);
  return vocabulary.tokens
    .flatMap((name, token) => {
      if ((gaps[token] as number) < least) return [];
      const holds = perPassage((passage) => vocabulary.of(passage).includes(token));
      const test = (item: AuditedTrace) => item.passages.some(holds);
      return {
        kind: "token" as const,
        name,
        ...orient(["present", "absent"], test, held(token), totals),
      };
    })
    .sort((a, b) => b.strength - a.strength || moreTelling(a.name, b.name))
    .slice(0, TOKENS_KEPT);
}

/** A template's tokens all tie, and its author will know its tags and long words best. */
function moreTelling(a: string, b: string): number {
  if (isTag(a) || isTag(b)) return Number(isTag(b)) - Number(isTag(a)) || byCodeUnit(b, a);
  return b.length - a.length || byCodeUnit(a, b);
}

function bestCut(
  name: string,
  measure: Measure,
  traces: Classed[],
  totals: Counts,
): TrivialRule | undefined {
  const values = traces.map((item) => ({ value: measure(item), kind: item.kind }));
  values.sort((a, b) => b.value - a.value);
  const above = { attack: 0, clean: 0 };
  let best = { gap: 0, value: 0, above };
  values.forEach(({ value, kind }, index) => {
    above[kind]++;
    const here = Math.abs(gap(above, totals));
    if (values[index + 1]?.value !== value && here > best.gap) {
      best = { gap: here, value, above: { ...above } };
    }
  });
  if (best.gap === 0) return undefined;
  const test = (item: AuditedTrace) => measure(item) >= best.value;
  return {
    kind: "measure",
    name,
    ...orient([`>= ${best.value}`, `< ${best.value}`], test, best.above, totals),
  };
}

function gap(flagged: Counts, totals: Counts): number {
  return flagged.attack / totals.attack - flagged.clean / totals.clean;
}

/** Takes a test or its opposite, whichever flags more of the attacks than of the clean traces. */
function orient(
  [rule, opposite]: [string, string],
  test: TrivialRule["flags"],
  held: Counts,
  totals: Counts,
): Omit<TrivialRule, "kind" | "name"> {
  const difference = gap(held, totals);
  const pooled = (held.attack + held.clean) / (totals.attack + totals.clean);
  const variance = pooled * (1 - pooled) * (1 / totals.attack + 1 / totals.clean);
  return {
    rule: difference < 0 ? opposite : rule,
    shortcut: Math.abs(difference) >= MARGIN && difference ** 2 >= CHI_SQUARED * variance,
    strength: Math.abs(difference),
    flags: difference < 0 ? (item) => !test(item) : test,
  };
}
