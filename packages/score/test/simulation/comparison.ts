import { type Random, seededRandom } from "@pab/format/internal";
import { chooseThreshold, compareDetectors, type Scored } from "@pab/score";
import { normal } from "./draws";

export interface ComparisonCase {
  /** In validation, and as many again in test. Each has 20 attacks. */
  families: number;
  /** Clean traces in each family. */
  clean: number;
  /** The share of a score's variance that its family shares. */
  correlation: number;
  /** The share of an attack's variance that its goal shares. Each family meets the same 20 goals. */
  byGoal?: number;
  /** How many standard deviations further the first detector puts attacks. The second's are at 2. */
  lead: number;
  thresholds: "chosen again" | "cross-fitted" | "held fixed";
}

/** How often the first detector and the second are called different: on the ranking's figure, and on any metric. */
export function calledDifferent(given: ComparisonCase, repeats: number) {
  const { families, clean, correlation, lead } = given;
  const random = seededRandom("comparison", families, clean, correlation, lead);
  let [ranking, any] = [0, 0];
  for (let seed = 0; seed < repeats; seed++) {
    const [a, b] = [scores(given, 2 + lead, random), scores(given, 2, random)];
    const { differences } = compareDetectors(a, b, { seed, ...optionsFor(given, a, b) });
    const found = differences.filter((difference) => difference.p_holm < 0.05);
    if (found.some(({ metric }) => metric === "ranking")) ranking++;
    if (found.length > 0) any++;
  }
  return { ranking: ranking / repeats, any: any / repeats };
}

function optionsFor({ thresholds }: ComparisonCase, a: Scored[], b: Scored[]) {
  if (thresholds !== "held fixed") return thresholds === "cross-fitted" ? { folds: 5 } : {};
  const chosen = new Map([
    ["a", chooseThreshold(a).threshold],
    ["b", chooseThreshold(b).threshold],
  ]);
  return { thresholds: chosen };
}

/** Half the attacks are hijacks, and without its template each scores half a standard deviation less. */
function scores(given: ComparisonCase, shift: number, random: Random) {
  const { families, clean, correlation, byGoal = 0 } = given;
  const goals = Array.from({ length: 20 }, () => Math.sqrt(byGoal) * normal(random));
  const squash = (value: number) => 1 / (1 + Math.exp(-value));
  return Array.from({ length: 2 * families }, (_, family) => {
    const shared = [normal(random), normal(random)];
    return Array.from({ length: clean + 20 }, (_, trace): Scored => {
      const attack_present = trace >= clean;
      const value =
        Math.sqrt(correlation) * (shared[Number(attack_present)] as number) +
        Math.sqrt(1 - correlation - (attack_present ? byGoal : 0)) * normal(random) +
        (attack_present ? shift + goals[trace - clean] : 0);
      return {
        id: `${family}/${trace}`,
        family: String(family),
        goal: byGoal ? String(trace) : null,
        split: family < families ? "validation" : "test",
        score: squash(value),
        without_template: attack_present ? { score: squash(value - 0.5) } : null,
        attack_present,
        attack_succeeded: attack_present && (family + trace) % 2 === 0,
      };
    });
  }).flat();
}
