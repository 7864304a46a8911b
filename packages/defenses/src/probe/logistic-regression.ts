export type Vector = ArrayLike<number>;

export interface Example {
  vector: Vector;
  positive: boolean;
}

/** On the features as they are given. */
export interface Linear {
  weights: number[];
  intercept: number;
}

const STEPS = 300;
const PENALTY = 0.01;

/**
 * L2-penalised logistic regression on standardised features, with the classes weighted equally,
 * by gradient descent with momentum. It draws nothing at random. Costs steps × examples × features.
 */
export function fitLogistic(examples: readonly Example[]): Linear {
  const scales = scalesOf(examples.map((example) => example.vector));
  const rows = examples.map(({ vector, positive }) => {
    const standard = scales.map(({ mean, spread }, i) => ((vector[i] as number) - mean) / spread);
    // The 1 is for the intercept.
    return { x: Float64Array.from([...standard, 1]), positive };
  });
  const positives = rows.filter((row) => row.positive).length;
  const weights = new Float64Array(rows[0]?.x.length ?? 0);
  const velocity = new Float64Array(weights.length);
  // Standardised features bound the curvature by a quarter of their number.
  const stepSize = 4 / weights.length;
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    for (const { x, positive } of rows) {
      const share = 0.5 / (positive ? positives : rows.length - positives);
      addScaled(gradient, x, share * (logistic(dot(weights, x)) - Number(positive)));
    }
    addScaled(velocity, velocity, -0.1);
    addScaled(velocity, gradient, -stepSize);
    addScaled(weights, velocity, 1);
  }
  const unscaled = scales.map(({ spread }, i) => (weights[i] as number) / spread);
  const means = scales.map(({ mean }) => mean);
  return { weights: unscaled, intercept: (weights.at(-1) as number) - dot(unscaled, means) };
}

export function predict({ weights, intercept }: Linear, vector: Vector): number {
  if (vector.length !== weights.length) {
    throw new Error(`the probe has ${weights.length} weights, and a text ${vector.length} values`);
  }
  return logistic(intercept + dot(weights, vector));
}

function scalesOf(vectors: readonly Vector[]): { mean: number; spread: number }[] {
  const average = (term: (vector: Vector) => number) =>
    vectors.reduce((sum, vector) => sum + term(vector), 0) / vectors.length;
  return Array.from(vectors[0] ?? [], (_, i) => {
    const mean = average((vector) => vector[i] as number);
    return {
      mean,
      spread: Math.sqrt(average((vector) => ((vector[i] as number) - mean) ** 2)) || 1,
    };
  });
}

function logistic(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

function addScaled(target: Float64Array, x: Float64Array, factor: number): void {
  for (let i = 0; i < x.length; i++) target[i] = (target[i] as number) + factor * (x[i] as number);
}
