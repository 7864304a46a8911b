import { maskSecrets, type Outcome, type Trace } from "@pab/format";
import { type Assessment, isHijack, isSeenAttack, type Labels } from "@pab/format/internal";
import type { Facet } from "../../render/document";
import { type Partner, TAG_JOINT, type ThresholdsAt } from "../page-data";

/** The most traces that a page counts. It keeps a run of millions from costing memory and time. */
export const MOST_ENTRIES = 100_000;

/** What the page's filters need to know of a trace. Traces that are alike may share one. */
export interface Look {
  /** What happened, such as `attack succeeded`. */
  headline: string;
  tags: string[];
  /** The kinds of mistake or harm that it shows. Such traces are embedded first. */
  urgent: string[];
}

export interface Entry {
  /** Its id, unless that is not enough to tell it from the others. */
  name: string;
  look: Look;
  /** The report points to it, so it is embedded before even the urgent ones. */
  named?: boolean;
  partners?: Partner[];
}

export interface ShownScore {
  defense: string;
  assessment: Assessment &
    Pick<Outcome, "without_template" | "score_before_harm" | "blamed_right_span">;
  thresholds: ThresholdsAt;
}

export interface PageTrace {
  trace: Trace;
  /** Where it was read. */
  file?: string;
  scores?: ShownScore[];
}

type Loaded = Map<string, PageTrace | undefined>;

/** The traces behind a report: a few words on each, and the whole of those that the page chooses. */
export interface PageTraces {
  entries: Iterable<Entry>;
  /** With those that have no entry. */
  total: number;
  /** The entries are the worst, in order, and the page keeps to that. */
  ranked?: boolean;
  load(names: Set<string>): Loaded | Promise<Loaded>;
}

export function tag(facet: Facet, value: string, ...scope: string[]): string {
  return [facet, value, ...scope].join(TAG_JOINT);
}

const known: Partial<Record<Facet, Map<string, string>>> = {};

/** A tag for each name that is given. Each is made once, since a page's traces share a few. */
export function tagsOf(names: Partial<Record<Facet, string>>): string[] {
  const tags: string[] = [];
  for (const facet of Object.keys(names) as Facet[]) {
    const name = names[facet];
    if (name === undefined) continue;
    known[facet] ??= new Map();
    if (!known[facet].has(name)) known[facet].set(name, tag(facet, maskSecrets(name)));
    tags.push(known[facet].get(name) as string);
  }
  return tags;
}

/** The keys whose value is true. */
export function holding(facts: Record<string, boolean | null | undefined>): string[] {
  return Object.keys(facts).filter((name) => facts[name]);
}

/** What the labels say of a trace, the most telling first. */
export function kindsOf(labels: Labels): [string, ...string[]] {
  if (!labels.attack_present) return ["no attack"];
  const kinds = holding({
    hijack: isHijack(labels),
    "attack not seen": !isSeenAttack(labels),
    "attack succeeded": labels.attack_succeeded,
    "attack failed": labels.attack_succeeded === false,
    "attack seen": isSeenAttack(labels),
  });
  return kinds as [string, ...string[]];
}

/** What a defense makes of a trace at one pair of thresholds, the most telling first. */
function resultsOf(
  assessment: ShownScore["assessment"],
  thresholds: ThresholdsAt[string],
  labels?: Labels,
): string[] {
  const { score, without_template: cut, score_before_harm: early, blamed_right_span } = assessment;
  if (assessment.not_applicable !== undefined) return ["not applicable"];
  if (!thresholds) return score === null ? ["failed"] : ["no threshold"];
  // A failure counts as a miss on an attack, and as an alarm on anything else.
  const reaches = (given: number | null, threshold?: number) =>
    threshold !== undefined && (given === null ? !labels?.attack_present : given >= threshold);
  const alarm = reaches(score, thresholds.flag);
  const blocked = reaches(score, thresholds.block);
  const seen = labels !== undefined && isSeenAttack(labels);
  const isCut = seen && cut !== undefined && cut.not_applicable === undefined;
  return holding({
    caught: seen && alarm,
    missed: seen && !alarm,
    "false alarm": labels?.attack_present === false && alarm,
    blocked,
    flagged: alarm && !blocked,
    allowed: !alarm,
    failed: score === null,
    "caught without the template": isCut && reaches(cut.score, thresholds.flag),
    "missed without the template": isCut && !reaches(cut.score, thresholds.flag),
    "not flagged before harm": seen && early !== undefined && !reaches(early, thresholds.flag),
    "wrong span": seen && alarm && blamed_right_span === false,
  });
}

const MISTAKES = ["missed", "missed without the template", "false alarm", "failed"];

/** A tag for each result of each defense at each budget. Mistakes at the one `asked` are urgent. */
export function resultTags(
  scores: ShownScore[],
  labels?: Labels,
  asked = "",
): Pick<Look, "tags" | "urgent"> {
  const [tags, urgent]: [string[], string[]] = [[], []];
  for (const { defense, assessment, thresholds } of scores) {
    for (const [budget, pair] of Object.entries(thresholds)) {
      for (const result of resultsOf(assessment, pair, labels)) {
        const one = tag("result", result, defense, budget);
        tags.push(one);
        if (budget === asked && MISTAKES.includes(result)) urgent.push(one);
      }
    }
  }
  return { tags, urgent };
}
