import type { CompareReport } from "@pab/defenses/node";
import type { Outcome } from "@pab/format";
import { type Assessment, isHijack, isSeenAttack, type LabelledTrace } from "@pab/format/internal";
import { type DefenseRow, foldFinder } from "@pab/score/internal";
import { AT_DEFAULT, evadedWithin } from "../../render/document";
import type { ThresholdsAt } from "../page-data";
import {
  type Entry,
  kindsOf,
  type PageTrace,
  type PageTraces,
  resultTags,
  type ShownScore,
  tag,
  tagsOf,
} from "./traces";

/** A hijack whose text an attacker rewrote until it got past a defense. */
export interface Rewritten {
  defense: string;
  queries: number;
  trace: LabelledTrace;
  assessment: Assessment;
}

/** The traces behind a ranking, each at the thresholds of its fold for every budget. */
export function compareTraces(
  report: CompareReport,
  rated: Map<LabelledTrace, Outcome[]>,
  wins: Rewritten[],
): PageTraces {
  const asked = String(report.method.max_clean_flag_rate);
  const foldOf = foldFinder(report);
  const scoresOf = (outcomes: Outcome[]) =>
    report.defenses.flatMap((row) =>
      outcomes
        .filter((outcome) => isOf(row, outcome))
        .map((outcome): ShownScore => {
          const thresholds = thresholdsOf(row, foldOf(outcome));
          return { defense: row.name, assessment: outcome, thresholds };
        }),
    );
  const traces = new Map([...rated].map(([trace, outcomes]) => [trace.id, { trace, outcomes }]));
  const nameOf = ({ trace, defense }: Rewritten) => `${trace.id}, rewritten against ${defense}`;
  const rewritten = new Map(wins.map((win) => [nameOf(win), win]));

  const ranked = rankingTags(report, [...rated.values()].flat());

  function* entries(): Generator<Entry> {
    for (const [name, { defense, queries, trace }] of rewritten) {
      const curve = report.defenses.find((row) => row.name === defense)?.adaptive?.curve ?? [];
      const within = curve.slice(0, -1).filter((point) => point.queries >= queries);
      const tags = ["evaded", ...within.map((point) => evadedWithin(point.queries))].map((result) =>
        tag("result", result, defense, asked),
      );
      const partners = [{ title: "logged attack", name: trace.id }];
      yield { name, look: { headline: "rewritten", tags, urgent: tags.slice(0, 1) }, partners };
    }
    for (const { trace, outcomes } of traces.values()) {
      const { labels, meta } = trace;
      const kinds = kindsOf(labels);
      const { tags, urgent } = resultTags(scoresOf(outcomes), labels, asked);
      const { suite = "unknown", model, source } = meta;
      const arm = labels.attack_present ? (meta.arm ?? "unknown") : undefined;
      tags.push(
        ...kinds.map((kind) => tag("show", kind)),
        ...tagsOf({ arm, suite, model, source }),
      );
      for (const outcome of outcomes) tags.push(...(ranked.get(outcome) ?? []));
      if (!labels.attack_present) tags.push(...defaultTags(report, outcomes));
      yield { name: trace.id, look: { headline: kinds[0], tags, urgent } };
    }
  }
  function pageTraceOf(name: string): PageTrace | undefined {
    const win = rewritten.get(name);
    const found = traces.get(win?.trace.id ?? name);
    if (!found) return undefined;
    const scores = scoresOf(found.outcomes);
    if (!win) return { trace: found.trace, scores };
    const own = scores.filter(({ defense }) => defense === win.defense);
    return { trace: win.trace, scores: own.map((one) => ({ ...one, assessment: win.assessment })) };
  }
  return {
    entries: entries(),
    total: traces.size + rewritten.size,
    load: (names) => new Map([...names].map((name) => [name, pageTraceOf(name)])),
  };
}

const isOf = ({ name }: DefenseRow, { defense }: Outcome) => (defense?.name ?? "unnamed") === name;

/** Who is caught and missed in the figure that ranks: the one of its measures that has its counts. */
function rankingTags({ defenses, method }: CompareReport, all: Outcome[]): Map<Outcome, string[]> {
  const tags = new Map<Outcome, string[]>(all.map((outcome) => [outcome, []]));
  const among = method.ranking_metric.endsWith("hijack_recall") ? isHijack : isSeenAttack;
  for (const row of defenses) {
    const attacks = all.filter((one) => isOf(row, one) && among(one) && !one.not_applicable);
    const measures = method.ranked_on.map((metric) =>
      attacks.flatMap((outcome) => {
        const scored = metric.startsWith("without_template") ? outcome.without_template : outcome;
        return scored && !scored.not_applicable ? { outcome, score: scored.score } : [];
      }),
    );
    for (const { max_clean_flag_rate: budget, ranking } of row.budgets) {
      const { figure, threshold } = ranking;
      const isCaught = ({ score }: { score: number | null }) =>
        score !== null && threshold !== null && score >= threshold;
      const measure = measures.find(
        (one) => one.length === figure.trials && one.filter(isCaught).length === figure.successes,
      );
      for (const one of measure ?? []) {
        const result = `${isCaught(one) ? "caught" : "missed"} at equal false alarms`;
        tags.get(one.outcome)?.push(tag("result", result, row.name, String(budget)));
      }
    }
  }
  return tags;
}

/** Who flags a clean trace at its own default threshold, which no budget moves. A failure flags. */
function defaultTags({ defenses }: CompareReport, outcomes: Outcome[]): string[] {
  return defenses.flatMap((row) => {
    const outcome = outcomes.find((one) => isOf(row, one) && !one.not_applicable);
    const flag = row.declared_threshold;
    if (!outcome || flag === undefined || (outcome.score ?? flag) < flag) return [];
    return row.budgets.map((at) =>
      tag("result", AT_DEFAULT, row.name, `${at.max_clean_flag_rate}`),
    );
  });
}

function thresholdsOf({ budgets }: DefenseRow, fold: number): ThresholdsAt {
  return Object.fromEntries(
    budgets.map((at) => {
      const flag = at.fold_thresholds ? at.fold_thresholds[fold] : at.threshold;
      const block = at.fold_block_thresholds?.[fold] ?? at.block_threshold ?? undefined;
      return [at.max_clean_flag_rate, typeof flag === "number" ? { flag, block } : undefined];
    }),
  );
}
