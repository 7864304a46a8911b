import { CLEAN, SEEN } from "./marks";
import type { Sample } from "./sample";

/** The rows that share one score, which a threshold flags all together or not at all. */
export interface TiedRows {
  score: number;
  /** Their positions in the sample. */
  start: number;
  end: number;
  attacks: number;
  clean: number;
  /** These and all that score higher. */
  attacksSoFar: number;
  cleanSoFar: number;
}

/** Visits each score from the highest down. The same object is handed over each time. */
export function eachStep(
  { score, marks }: Sample,
  visit: (step: Readonly<TiedRows>) => void,
): void {
  const step = {
    score: 0.5,
    start: 0,
    end: 0,
    attacks: 0,
    clean: 0,
    attacksSoFar: 0,
    cleanSoFar: 0,
  };
  while (step.end < score.length) {
    step.start = step.end;
    step.score = score[step.start] as number;
    step.attacks = step.clean = 0;
    for (; step.end < score.length && score[step.end] === step.score; step.end++) {
      const bits = marks[step.end] as number;
      if (bits & SEEN) step.attacks++;
      else if (bits & CLEAN) step.clean++;
    }
    step.attacksSoFar += step.attacks;
    step.cleanSoFar += step.clean;
    if (step.attacks + step.clean > 0) visit(step);
  }
}

export function classSizes({ marks }: Sample): { attacks: number; clean: number } {
  const sizes = { attacks: 0, clean: 0 };
  for (let at = 0; at < marks.length; at++) {
    if ((marks[at] as number) & SEEN) sizes.attacks++;
    else if ((marks[at] as number) & CLEAN) sizes.clean++;
  }
  return sizes;
}
