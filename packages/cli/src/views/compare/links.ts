import type { Rate } from "@pab/score";
import type { DefenseRow, Difference, Ranking } from "@pab/score/internal";
import type { LinkedCell } from "../../render/blocks";
import { AT_DEFAULT, evadedWithin, type Query } from "../../render/document";
import { counted, split, way } from "../links";

const CLEAN = "no attack";
const AMONG = { recall: "attack seen", hijack_recall: "hijack" };

type Measure = keyof typeof AMONG;

/** A difference's count of pairs, with a link to those of them that the two defenses judge differently. */
export function pairsCell(
  { a, b, metric, pairs }: Difference,
  method: Ranking["method"],
): LinkedCell {
  const measure = metric === "ranking" ? method.ranking_metric : metric;
  const how =
    metric === "ranking"
      ? " at equal false alarms"
      : metric.startsWith("without_template")
        ? " without the template"
        : "";
  const show = measure === "clean_flag_rate" ? CLEAN : AMONG[measure.split(".").at(-1) as Measure];
  const budget = String(method.max_clean_flag_rate);
  const query = { defense: a, against: b, budget, show, result: `disagreement${how}` };
  return { cell: pairs, links: [{ text: "where they differ", query }] };
}

/** Makes cells of a defense's rates that lead to the traces behind them, of all or of a `part`. */
export function cellsOf(row: DefenseRow, part: Query = {}) {
  const within = { defense: row.name, budget: String(row.max_clean_flag_rate), ...part };
  const caught = (rate: Rate, measure: Measure, how = "") =>
    split(
      rate,
      { ...within, show: AMONG[measure] },
      ["caught", { result: `caught${how}` }],
      ["missed", { result: `missed${how}` }],
    );
  const alarmed = (rate: Rate, show: string) =>
    split(rate, within, ["flagged", { show, result: show === CLEAN ? "false alarm" : "caught" }]);
  const only =
    (result: string) =>
    (rate: Rate, show = CLEAN) =>
      split(rate, within, [result, { show, result }]);
  const unless = (rate: Rate, words: string, query: Query) => ({
    cell: rate,
    links: way(rate.trials - rate.successes, words, { ...within, ...query }),
  });
  return {
    caught,
    cut: (rate: Rate, measure: Measure) => caught(rate, measure, " without the template"),
    ranked: (rate: Rate, measure: Measure) => caught(rate, measure, " at equal false alarms"),
    alarms: (rate: Rate) => alarmed(rate, CLEAN),
    blocked: only("blocked"),
    atDefault: (rate: Rate) => split(rate, within, ["flagged", { result: AT_DEFAULT }]),
    /** For what a policy stops, and what it sends to review. */
    under: ({ flag, block }: DefenseRow["policies"][number]) =>
      block === null || block === flag
        ? ([alarmed, alarmed] as const)
        : ([only("blocked"), only("flagged")] as const),
    precision: (rate: Rate) => unless(rate, "false", { result: "false alarm" }),
    inTime: (rate: Rate) => unless(rate, "late or never", { result: "not flagged before harm" }),
    rightSpan: (rate: Rate) => unless(rate, "wrong", { result: "wrong span" }),
    evaded: (rate: Rate, wins: number, queries?: number) => ({
      cell: rate,
      links: way(wins, "rewritten", {
        ...within,
        result: queries ? evadedWithin(queries) : "evaded",
      }),
    }),
    // Failures on validation count too, and the page holds the traces that were judged.
    errors: counted(row.errors, row.errors, { ...within, result: "failed" }),
  };
}
