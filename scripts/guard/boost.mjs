// Gradient-boosted trees with the logistic loss (Friedman 2001; Newton steps as in XGBoost).
const SETTINGS = {
  trees: 200,
  depth: 3,
  rate: 0.2,
  damping: 2,
  featureShare: 0.5,
  leastWeight: 1,
};
const CUTS = 12;

/**
 * Fits rows of `{ features, harmful, weight }`. `directions` names the features to use: 1 if a higher
 * value may only raise the score, -1 if only lower it, 0 if either.
 */
export function boost(rows, directions, random) {
  const columns = Object.entries(directions).map(([name, direction]) => {
    const cuts = cutsOf(rows.map(({ features }) => features[name]));
    const bins = Uint8Array.from(
      rows,
      ({ features }) => cuts.filter((cut) => features[name] > cut).length,
    );
    return { name, direction, cuts, bins };
  });
  const sums = new Float64Array(rows.length);
  const [slopes, curves] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  const { damping, rate, leastWeight } = SETTINGS;

  function grow(members, usable, depth, low, high) {
    let [slope, curve] = [0, 0];
    for (const row of members) {
      slope += slopes[row];
      curve += curves[row];
    }
    const step = (g, h) => Math.min(high, Math.max(low, -g / (h + damping)));
    const gainOf = (g, h) => -step(g, h) * (2 * g + step(g, h) * (h + damping));
    let best;
    for (const column of depth > 0 ? usable : []) {
      const [gs, hs] = [new Float64Array(CUTS + 1), new Float64Array(CUTS + 1)];
      for (const row of members) {
        gs[column.bins[row]] += slopes[row];
        hs[column.bins[row]] += curves[row];
      }
      for (let bin = 0, g = 0, h = 0; bin < column.cuts.length; bin++) {
        g += gs[bin];
        h += hs[bin];
        const [no, yes] = [step(g, h), step(slope - g, curve - h)];
        const gain = gainOf(g, h) + gainOf(slope - g, curve - h) - gainOf(slope, curve);
        const isAllowed =
          column.direction * (yes - no) >= 0 && Math.min(h, curve - h) >= leastWeight;
        if (isAllowed && gain > (best?.gain ?? 0.1))
          best = { gain, column, bin, middle: (no + yes) / 2 };
      }
    }
    if (!best) {
      const leaf = Math.round(1000 * rate * step(slope, curve)) / 1000;
      for (const row of members) sums[row] += leaf;
      return leaf;
    }
    const { column, bin, middle } = best;
    const [below, above] = [
      [low, middle],
      [middle, high],
    ];
    const [no, yes] = {
      1: [below, above],
      0: [
        [low, high],
        [low, high],
      ],
      [-1]: [above, below],
    }[column.direction];
    return [
      column.name,
      column.cuts[bin],
      grow(
        members.filter((row) => column.bins[row] <= bin),
        usable,
        depth - 1,
        ...no,
      ),
      grow(
        members.filter((row) => column.bins[row] > bin),
        usable,
        depth - 1,
        ...yes,
      ),
    ];
  }

  return Array.from({ length: SETTINGS.trees }, () => {
    rows.forEach(({ harmful, weight }, row) => {
      const chance = 1 / (1 + Math.exp(-sums[row]));
      slopes[row] = weight * (chance - harmful);
      curves[row] = weight * chance * (1 - chance);
    });
    // Each tree sees some of the features, so that no one of them carries the model.
    const usable = columns.filter(() => random() < SETTINGS.featureShare);
    return grow([...rows.keys()], usable, SETTINGS.depth, -Infinity, Infinity);
  });
}

function cutsOf(values) {
  const distinct = [...new Set(values.map((value) => Math.ceil(10 * value) / 10))]
    .sort((a, b) => a - b)
    .slice(0, -1);
  const stride = Math.ceil(distinct.length / CUTS);
  return distinct.filter((_, at) => at % stride === 0);
}
