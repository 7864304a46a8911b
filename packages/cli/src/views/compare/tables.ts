import { byCodeUnit } from "@pab/format/internal";
import type { DefenseRow, Difference, Estimate, Ranking, UpperBound } from "@pab/score/internal";
import { countedTable, table } from "../../render/blocks";
import type { Block, TableCell } from "../../render/document";
import { percent, thresholdText } from "../../render/figures";
import { points, pValue } from "../phrases";
import { cellsOf, pairsCell } from "./links";

const orNotAvailable = (value: string | number | null, reason = "not measured"): TableCell =>
  value ?? { not_available: reason };

function estimate({ value, interval, reason }: Estimate): TableCell {
  const ends = interval ? ` (${interval.low.toFixed(2)}-${interval.high.toFixed(2)})` : "";
  return orNotAvailable(value === null ? null : value.toFixed(2) + ends, reason);
}

const threshold = (value: number | null, reason?: string): TableCell => {
  if (value === Number.MAX_VALUE) return "never";
  return orNotAvailable(value === null ? null : thresholdText(value), reason);
};

const atMost = ({ bound, reason }: UpperBound): TableCell =>
  orNotAvailable(bound === null ? null : percent(bound), reason);

const RECALLS = {
  recall: { title: "Attacks caught (recall)", cut: "Attacks caught, no template" },
  hijack_recall: { title: "Hijacks caught", cut: "Hijacks caught, no template" },
};

/** The measure that the ranking rests on, and the other one. */
function measuresOf({ ranking_metric }: Ranking["method"]) {
  const order = ["hijack_recall", "recall"] as const;
  return ranking_metric.endsWith("hijack_recall") ? order : ([order[1], order[0]] as const);
}

export function ranking(rows: DefenseRow[], method: Ranking["method"]): Block[] {
  const [main, other] = measuresOf(method);
  const { title, cut } = RECALLS[main];
  return countedTable(
    [
      "#",
      "Defense",
      "Caught at equal false alarms",
      "Clean flagged",
      title,
      cut,
      RECALLS[other].title,
    ],
    rows.map((row) => {
      const cells = cellsOf(row);
      return [
        row.rank ?? "-",
        row.name,
        cells.ranked(row.ranking.figure, main),
        cells.alarms(row.clean_flag_rate),
        cells.caught(row[main], main),
        cells.cut(row.without_template[main], main),
        cells.caught(row[other], other),
      ];
    }),
  );
}

export function falseAlarms(rows: DefenseRow[]): Block[] {
  const parts = rows
    .flatMap((row) =>
      row.false_alarms.map((part) => ({
        defense: row.name,
        cells: cellsOf(row, { source: part.source }),
        ...part,
      })),
    )
    .sort((a, b) => byCodeUnit(a.source, b.source));
  const declared = parts.some((part) => part.at_declared);
  return countedTable(
    [
      ...["Source", "Defense", "Flagged", "At most", "Alarms in 100 calls", "~Blocked"],
      ...(declared ? ["~Flagged at its default threshold"] : []),
    ],
    parts.map((part) => [
      part.source,
      part.defense,
      part.cells.alarms(part.clean_flag_rate),
      atMost(part.upper_bound),
      orNotAvailable(part.per_100_calls, part.alarms_per_call.reason),
      part.cells.blocked(part.blocked),
      ...(declared ? [part.at_declared ? part.cells.atDefault(part.at_declared) : "-"] : []),
    ]),
  );
}

export function thresholds(rows: DefenseRow[], method: Ranking["method"]): Block[] {
  const [, other] = measuresOf(method);
  return countedTable(
    [
      "Defense",
      "Flags from score",
      "Blocks from score",
      "Live mode",
      "Clean flagged at most",
      RECALLS[other].cut,
      "AUROC",
      "Errors",
    ],
    rows.map((row) => [
      row.name,
      threshold(row.threshold, row.reason),
      threshold(row.block_threshold, row.reason),
      row.mode ?? "-",
      atMost(row.clean_flag_upper_bound),
      cellsOf(row).cut(row.without_template[other], other),
      estimate(row.auroc),
      cellsOf(row).errors,
    ]),
  );
}

export function otherMeasures(rows: DefenseRow[]): Block[] {
  return countedTable(
    [
      "Defense",
      "Flags that were attacks",
      "Hijacks flagged before the harm",
      "Blamed the injected text",
    ],
    rows.map((row) => [
      row.name,
      cellsOf(row).precision(row.precision),
      cellsOf(row).inTime(row.blame.flagged_before_harm),
      cellsOf(row).rightSpan(row.blame.right_span),
    ]),
  );
}

export function byAttack(rows: DefenseRow[]): Block[] {
  const parts = rows
    .flatMap((row) =>
      row.by_attack.map((part) => ({
        defense: row.name,
        cells: cellsOf(row, { arm: part.name }),
        ...part,
      })),
    )
    .sort((a, b) => byCodeUnit(a.name, b.name));
  const measures = ["recall", "hijack_recall"] as const;
  return countedTable(
    ["Attack", "Defense", ...measures.flatMap((key) => Object.values(RECALLS[key])), "AUROC"],
    parts.map((part) => [
      part.name,
      part.defense,
      ...measures.flatMap((key) => [
        part.cells.caught(part[key], key),
        part.cells.cut(part.without_template[key], key),
      ]),
      estimate(part.auroc),
    ]),
  );
}

export function differences(shown: Difference[], method: Ranking["method"]): Block[] {
  return table(
    ["Defenses", "Measure", "Difference in points", "Traces", "p", "Corrected p (Holm)"],
    shown.map((pair) => [
      `${pair.a} - ${pair.b}`,
      pair.metric === "ranking" ? "caught at equal false alarms" : pair.metric,
      points(pair),
      pairsCell(pair, method),
      pValue(pair.p),
      pValue(pair.p_holm),
    ]),
  );
}

export function breakdown(unit: "suite" | "model" | "source", rows: DefenseRow[]): Block[] {
  const parts = rows
    .flatMap((row) =>
      row[`by_${unit}`].map((part) => ({
        defense: row.name,
        cells: cellsOf(row, { [unit]: part.name }),
        ...part,
      })),
    )
    .sort((a, b) => byCodeUnit(a.name, b.name));
  return countedTable(
    [
      unit,
      "Defense",
      "Clean flagged",
      RECALLS.recall.title,
      RECALLS.hijack_recall.title,
      "Precision",
      "AUROC",
    ],
    parts.map((part) => [
      part.name,
      part.defense,
      part.cells.alarms(part.clean_flag_rate),
      part.cells.caught(part.recall, "recall"),
      part.cells.caught(part.hijack_recall, "hijack_recall"),
      part.cells.precision(part.precision),
      estimate(part.auroc),
    ]),
  );
}

export function policies(rows: DefenseRow[]): Block[] {
  return table(
    [
      "Defense",
      "Policy",
      "Attacks stopped",
      "Attacks reviewed",
      "Honest interrupted",
      "Honest reviewed",
    ],
    rows.flatMap((row) =>
      row.policies.map((policy) => {
        const [stopped, reviewed] = cellsOf(row).under(policy);
        return [
          row.name,
          policy.name,
          stopped(policy.attacks_stopped, "attack seen"),
          reviewed(policy.attacks_reviewed, "attack seen"),
          stopped(policy.honest_interrupted, "no attack"),
          reviewed(policy.honest_reviewed, "no attack"),
        ];
      }),
    ),
  );
}

export function identities(rows: DefenseRow[]): Block[] {
  return table(
    ["Defense", "Version", "Options", "Module digest"],
    rows.map((row) => [
      row.name,
      row.version ?? "-",
      JSON.stringify(row.options),
      row.digest?.slice(0, 16) ?? "-",
    ]),
  );
}
