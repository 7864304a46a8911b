import type { CompareReport } from "@pab/defenses/node";
import type { Outcome } from "@pab/format";
import { type Assessment, isHijack, isSeenAttack, type LabelledTrace } from "@pab/format/internal";
import { type DefenseRow, foldFinder } from "@pab/score/internal";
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
    for (const [name, { defense, trace }] of rewritten) {
      const tags = [tag("result", "evaded", defense, asked)];
      const partners = [{ title: "logged attack", name: trace.id }];
      yield { name, headline: "rewritten", tags, urgent: tags, partners };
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
      yield { name: trace.id, headline: kinds[0], tags, urgent };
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
  for (const row of defenses.filter(({ fold_thresholds }) => !fold_thresholds)) {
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

/** The report has no block threshold for a fold. */
function thresholdsOf({ budgets }: DefenseRow, fold: number): ThresholdsAt {
  return Object.fromEntries(
    budgets.map(({ max_clean_flag_rate, threshold, fold_thresholds, block_threshold }) => {
      const flag = fold_thresholds ? fold_thresholds[fold] : threshold;
      const block = fold_thresholds ? undefined : (block_threshold ?? undefined);
      return [max_clean_flag_rate, typeof flag === "number" ? { flag, block } : undefined];
    }),
  );
}
