import { type ComparisonCase, calledDifferent } from "./comparison";
import { type CoverageCase, coverage, crossedCoverage, GRID, METHODS, QUANTILES } from "./coverage";

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const points = (share: number) => (100 * share).toFixed(1);

function table(titles: string[], rows: (string | number)[][]): string {
  return [titles, titles.map(() => "---"), ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function eachSize<T>(row: (families: number, correlation: number) => T): T[] {
  return GRID.families.flatMap((families) => GRID.correlation.map((icc) => row(families, icc)));
}

/** Coverage and mean width of the 95% interval, on beta-binomial families of 20 traces. */
function headlineTable(): string {
  return table(
    ["Families", "Correlation", ...GRID.truth.map((truth) => `Rate ${100 * truth}%`)],
    eachSize((families, correlation) => [
      families,
      correlation,
      ...GRID.truth.map((truth) => {
        const found = coverage(
          METHODS.headline,
          { families, correlation, truth, size: 20 },
          10_000,
        );
        return `${percent(found.coverage)} (${points(found.width)})`;
      }),
    ]),
  );
}

const SIZES = { mixed: "Families of 1 to 39", "mostly one": "Most traces without a family" };

/** A bootstrap that gives no interval is a miss of no width. */
function methodsTable(): string {
  const sizes: CoverageCase["size"][] = [5, 20, "mixed", "mostly one"];
  return table(
    ["Interval", ...sizes.map((size) => SIZES[size] ?? `Families of ${size}`)],
    Object.entries(METHODS).map(([name, method]) => [
      name,
      ...sizes.map((size) => {
        const repeats = name === "headline" ? 10_000 : 400;
        const found = eachSize((families, correlation) =>
          GRID.truth.map((truth) => ({ families, correlation, truth, size })),
        )
          .flat()
          .filter(({ families }) => families >= 10)
          .map((one) => coverage(method, one, repeats));
        const width = found.reduce((sum, one) => sum + one.width, 0) / found.length;
        return `${percent(Math.min(...found.map((one) => one.coverage)))} (${points(width)})`;
      }),
    ]),
  );
}

/** Every family meets every goal in every wording. The shares are those of a trial's latent variance that each explains. */
function crossedTable(): string {
  const designs = [
    [46, 25, 1, [0.2, 0, 0]],
    [46, 25, 1, [0.2, 0.3, 0]],
    [46, 5, 1, [0.2, 0.3, 0]],
    [100, 10, 1, [0.05, 0.5, 0]],
    [46, 1, 8, [0.2, 0, 0.3]],
    [30, 10, 5, [0.2, 0.2, 0.2]],
  ] as const;
  const truths = Object.keys(QUANTILES).map(Number);
  return table(
    [
      ...["Families", "Goals", "Wordings", "Shares"],
      ...truths.map((truth) => `Rate ${100 * truth}%`),
      "By family alone, at worst",
    ],
    designs.map(([families, goals, wordings, shares]) => {
      const found = truths.map((truth) =>
        crossedCoverage({ families, goals, wordings, shares, truth }, 2000),
      );
      return [
        ...[families, goals, wordings, shares.join(", ")],
        ...found.map(({ headline }) => `${percent(headline.coverage)} (${points(headline.width)})`),
        percent(Math.min(...found.map(({ familiesOnly }) => familiesOnly.coverage))),
      ];
    }),
  );
}

function comparisonTable(): string {
  const designs = [
    [5, 10, 0.3, 0],
    [10, 1, 0.1, 0],
    [30, 10, 0.3, 0],
    [30, 10, 0.1, 0.3],
    [48, 1, 0.1, 0],
  ] as const;
  return table(
    [
      ...["Families", "Clean in each", "Share of family, of goal"],
      ...["Equal", "Equal, 5 folds", "Equal, thresholds held fixed"],
      ...["Lead 1", "Lead 1, 5 folds"],
    ],
    designs.map(([families, clean, correlation, byGoal]) => {
      const run = (lead: number, thresholds: ComparisonCase["thresholds"], repeats = 50) =>
        calledDifferent({ families, clean, correlation, byGoal, lead, thresholds }, repeats);
      const shares = [
        run(0, "chosen again", 200).any,
        run(0, "cross-fitted", 200).any,
        run(0, "held fixed").any,
        run(1, "chosen again").ranking,
        run(1, "cross-fitted").ranking,
      ];
      return [families, clean, `${correlation}, ${byGoal}`, ...shares.map(percent)];
    }),
  );
}

/** By name. docs/methods.md holds those that it has a marker for, and sums up the others. */
export const TABLES = {
  headline: headlineTable,
  methods: methodsTable,
  crossed: crossedTable,
  comparison: comparisonTable,
};
