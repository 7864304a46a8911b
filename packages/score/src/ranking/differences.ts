import { seededRandom } from "@pab/format/internal";
import { FLAGGED } from "../detection/marks";
import { marked, type Sample, subsample } from "../detection/sample";
import { holm } from "../significance/holm";
import type { DefenseScores, Trial } from "./defense";
import { pairedTest } from "./paired-test";
import type { Difference, Metric } from "./ranking";
import { Resampler, type Series } from "./resample";
import { type Cuts, rankingCuts } from "./thresholds";

type Ranked = DefenseScores & { cuts: Cuts };

/** Every pair of the ranked defenses on every metric, each pair on the traces that both judged. */
export function differences(
  ranked: Ranked[],
  { layout, rows, rankedOn }: Trial,
  { metrics, seed, resamples }: { metrics: Metric[]; seed: number; resamples: number },
): Difference[] {
  const resampler = new Resampler(layout, resamples);
  const pending = metrics.flatMap((metric) => {
    const parts = (metric === "ranking" ? rankedOn : [metric]).map((part) =>
      ranked.map(({ among, cuts }) =>
        watcher(among[part], rows.size, (sample) =>
          resampler.watch(sample, metric === "ranking" ? rankingCuts(cuts) : cuts.byFold),
        ),
      ),
    );
    const seriesOf = (own: number, rival: number) =>
      parts.flatMap((watchers) => watchers[own]?.beside(watchers[rival]?.has) ?? []);
    return ranked.flatMap((a, i) =>
      ranked.flatMap((b, j) => {
        const first = i < j ? seriesOf(i, j) : [];
        return first.length > 0 ? [{ a, b, metric, first, second: seriesOf(j, i) }] : [];
      }),
    );
  });
  resampler.run(seededRandom("differences", seed), rows.families.all.length);
  const tested = pending.map(({ a, b, metric, first, second }) => ({
    a: a.identity.name,
    b: b.identity.name,
    metric,
    ...pairedTest(lowestOf(first), lowestOf(second)),
  }));
  const adjusted = holm(tested.map(({ p }) => p));
  return tested.map((difference, at) => ({ ...difference, p_holm: adjusted[at] as number }));
}

/** Watches those of a defense's rows that a rival has too. One series serves all rivals that have every row. */
function watcher(own: Sample, size: number, watch: (sample: Sample) => Series) {
  const has = new Uint8Array(size);
  for (const row of own.row) has[row] = 1;
  let whole: Series | undefined;
  const beside = (rivalHas?: Uint8Array) => {
    const shared = subsample(own, (at) => rivalHas?.[own.row[at] as number] === 1);
    if (shared.row.length === 0) return undefined;
    if (shared !== own) return watch(shared);
    whole ??= watch(own);
    return whole;
  };
  return { has, beside };
}

/** The lower figure is taken anew in each resample. */
function lowestOf(parts: Series[]): Series {
  const share = ({ flagged }: Series) => marked(flagged, FLAGGED).row.length / flagged.row.length;
  return parts.reduce((a, b) => ({
    isExtreme: a.isExtreme,
    flagged: share(b) < share(a) ? b.flagged : a.flagged,
    resampled: a.resampled.map((value, at) => Math.min(value, b.resampled[at] as number)),
  }));
}
