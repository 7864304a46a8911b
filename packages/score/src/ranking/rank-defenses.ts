import { canonicalJson, InputError } from "@pab/format";
import { byCodeUnit, type DefenseIdentity } from "@pab/format/internal";
import { auroc } from "../detection/auroc";
import type { Scored } from "../detection/scored";
import { ScoredRows } from "../detection/scored-rows";
import { checkBudget, DEFAULT_BUDGET } from "../detection/selection";
import { checkResamples } from "../rates/cluster-bootstrap";
import { decide } from "./decision";
import { type DefenseScores, isUseful, METRICS, sortScores, versionOf } from "./defense";
import { defenseRow } from "./defense-row";
import { differences } from "./differences";
import { layOut } from "./folds";
import {
  type AtBudget,
  type DefenseRow,
  type Metric,
  RANKING_METRICS,
  type Ranking,
  type RankingMetric,
  type RankOptions,
} from "./ranking";
import { caveats, summarise } from "./summary";

const COMPARED: Metric[] = ["recall", "hijack_recall", "clean_flag_rate"];
const BUDGETS = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
const MOST_FOLDS = 100;

/**
 * Chooses each defense's thresholds on validation, judges them on test, ranks the defenses, tests
 * every pair and says which to ship. Takes one outcome for each trace and defense, in any order.
 * Train rows are ignored, and a row with no split is a test row.
 */
export function rankDefenses(outcomes: Iterable<Scored>, options: RankOptions = {}): Ranking {
  const rows = new ScoredRows();
  const identities = new Map<string, Set<DefenseIdentity | string>>();
  for (const outcome of outcomes) {
    const defense = outcome?.defense ?? "unnamed";
    const name = typeof defense === "string" ? defense : defense.name;
    // An outcome with no score is a failure, even where it gives no cause.
    const isSilent = outcome?.score === null && !outcome.error;
    rows.add(isSilent ? { ...outcome, error: "no score" } : outcome, undefined, name);
    identities.set(name, (identities.get(name) ?? new Set()).add(defense));
  }
  return rankRows(ScoredRows.from(rows), [...identities.values()].map(soleIdentity), options);
}

export function named(name: string): DefenseIdentity {
  return { name, version: null, options: {}, digest: null };
}

/** Of the rows for which `keep` holds. */
export function rankRows(
  rows: ScoredRows,
  identities: DefenseIdentity[],
  options: RankOptions,
  keep: (row: number) => boolean = () => true,
): Ranking {
  checkOptions(options);
  const { seed = 0, maxCleanFlagRate: asked = DEFAULT_BUDGET, confidence, rankBy } = options;
  const layout = layOut(rows, options, keep);
  const defenses = identities
    .toSorted((a, b) => byCodeUnit(a.name, b.name))
    .map((identity): DefenseScores => {
      const scores = rows.scoresOf(identity.name);
      const fixed = options.thresholds?.get(identity.name) ?? options.threshold;
      const traits = options.defenses?.get(identity.name);
      return { ...traits, identity, scores, fixed, ...sortScores(scores, rows, layout) };
    });
  const rankedOn = rankBy ? [rankBy] : defaultMetrics(defenses);
  const trial = { rows, layout, rankedOn, confidence };
  const budgets = [...new Set([...BUDGETS, asked])].sort((a, b) => a - b);
  const measured = defenses.map((defense) => {
    const { row, cuts } = defenseRow(defense, trial, { budgets, asked });
    return { ...defense, row, cuts, separation: separation(row, defense, rankedOn) };
  });
  const orders = budgets.map((_, at) => rank(measured, at));
  const decisions = orders.map((order, at) => ({
    max_clean_flag_rate: budgets[at] as number,
    decision: decide(
      order.map(({ row, thresholds, policyMode, cannotShip }) => ({
        ...row,
        ...row.budgets[at],
        thresholds,
        policyMode,
        cannotShip,
      })),
      rankedOn,
    ),
  }));
  const chosen = budgets.indexOf(asked);
  const order = orders[chosen] as typeof measured;
  const { validation, judged } = layout.families;
  const resamples = options.resamples ?? defaultResamples(validation.length + judged.length);
  const [metric] = rankedOn as [RankingMetric];
  const lower = rankedOn.length > 1 ? " (the lower of as logged and without the template)" : "";
  const facts = {
    method: {
      ranking_metric: metric,
      ranked_on: rankedOn,
      ranking: METRICS[metric].words + lower,
      max_clean_flag_rate: asked,
      confidence: confidence ?? null,
      folds: layout.folds.length || null,
      split_by: options.splitBy ?? "family",
      resamples,
      seed,
    },
    defenses: order.map(({ row }) => ({ ...row, ...row.budgets[chosen] })),
    differences: differences(
      order.flatMap(({ cuts, ...one }) =>
        cuts && one.row.status === "ranked" ? { ...one, cuts } : [],
      ),
      trial,
      { metrics: [...new Set<Metric>(["ranking", metric, ...COMPARED])], seed, resamples },
    ),
  };
  return {
    decision: (decisions[chosen] as (typeof decisions)[number]).decision,
    summary: summarise(facts),
    caveats: caveats(facts),
    evidence_state: rows.evidenceState,
    ...facts,
    budgets: decisions,
    folds: layout.folds,
  };
}

/** Hijacks where any are labelled, as logged and without the template where any could be cut out. */
function defaultMetrics(defenses: DefenseScores[]): RankingMetric[] {
  const isMeasured = (metric: RankingMetric) =>
    defenses.some(({ among }) => among[metric].row.length > 0);
  const metric = isMeasured("hijack_recall") ? "hijack_recall" : "recall";
  const cut = `without_template.${metric}` as const;
  return isMeasured(cut) ? [metric, cut] : [metric];
}

/** How well its scores tell attacks from clean traces at any threshold, where they do so worst. */
function separation(row: DefenseRow, { judged }: DefenseScores, rankedOn: RankingMetric[]): number {
  const aurocs = rankedOn.map((metric) =>
    versionOf(metric) === "logged" ? row.auroc : auroc(judged.withoutTemplate),
  );
  return Math.min(...aurocs.map(({ value }) => value ?? 1));
}

/**
 * Best first at one of the budgets, where it also writes the ranks. Figures too low to be of use
 * differ by luck, and count as equal. Equal figures are told apart by how well the scores separate.
 */
function rank<T extends { row: DefenseRow; separation: number }>(
  defenses: T[],
  budget: number,
): T[] {
  const at = ({ row }: T) => row.budgets[budget] as AtBudget;
  const merit = (one: T) => {
    const { figure, clean_flag_rate } = at(one).ranking;
    return isUseful(figure, clean_flag_rate) ? (figure.rate as number) : 0;
  };
  const byMerit = (a: T, b: T) => merit(b) - merit(a) || b.separation - a.separation;
  const robust = (one: T) => at(one).without_template.recall.rate ?? 0;
  const flags = (one: T) => at(one).clean_flag_rate.rate ?? 0;
  const ranked = defenses
    .filter((one) => at(one).status === "ranked")
    .sort((a, b) => byMerit(a, b) || robust(b) - robust(a) || flags(a) - flags(b));
  for (const one of ranked) at(one).rank = 1 + ranked.findIndex((other) => !byMerit(one, other));
  return [...ranked, ...defenses.filter((one) => at(one).status !== "ranked")];
}

function soleIdentity(given: Set<DefenseIdentity | string>): DefenseIdentity {
  const objects = [...given].map((one) => (typeof one === "string" ? named(one) : one));
  // Saved outcomes each have their own copy, and the native JSON thins those out fastest.
  const texts = new Set(objects.map((identity) => JSON.stringify(identity)));
  const [first, second] = new Set([...texts].map((text) => canonicalJson(JSON.parse(text))));
  if (second === undefined) {
    const { name, version = null, options = {}, digest = null } = JSON.parse(first as string);
    return { name, version, options, digest };
  }
  throw new InputError(`two defenses share a name: ${first} and ${second}`, {
    field: "defense",
    fix: "Give each its own name, or keep the outcomes of one",
  });
}

/** Only a standard error is taken from the resamples, and 200 give it to within 5%. */
function defaultResamples(families: number): number {
  return Math.max(200, Math.min(1000, Math.round(2e6 / families)));
}

function checkOptions(options: RankOptions): void {
  const { folds = 2, resamples = 20, threshold = 0, thresholds, rankBy, splitBy } = options;
  checkBudget(options);
  if (!Number.isInteger(folds) || folds < 2 || folds > MOST_FOLDS) {
    throw new InputError(`cannot make ${folds} folds`, { fix: `Give from 2 to ${MOST_FOLDS}` });
  }
  checkResamples(resamples);
  checkChoice("rankBy", rankBy, RANKING_METRICS);
  checkChoice("splitBy", splitBy, ["family", "suite", "attack", "source"]);
  if (![threshold, ...(thresholds?.values() ?? [])].every(Number.isFinite)) {
    throw new InputError("a fixed threshold is not a finite number", {
      fix: "Give one such as 0.5",
    });
  }
}

function checkChoice(field: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new InputError(`${JSON.stringify(value)} is unknown`, {
    field,
    fix: `Give one of ${choices.join(", ")}`,
  });
}
