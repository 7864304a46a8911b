import { check, type Defense, InputError } from "@pab/format";
import {
  type Range,
  seededRandom,
  shuffled,
  type TrainingExample,
  untrustedText,
} from "@pab/format/internal";
import * as z from "zod";
import { textDefense } from "../outside/text-defense";
import {
  type Example,
  fitLogistic,
  type Linear,
  predict,
  type Vector,
} from "./logistic-regression";

/** Where a probe's hidden states come from. */
export interface Activations {
  /** Recorded in the report and in the key of kept scores. */
  options: Record<string, unknown>;
  /** The parts of a text that each get a vector. */
  pieces(text: string): Range[];
  vector(text: string): Vector | Promise<Vector>;
}

/** A model's forward passes are the cost, and a linear probe gains little from more. */
const MOST_PER_CLASS = 1500;

const linearSchema = z.object({ weights: z.array(z.number()), intercept: z.number() });

/** A linear probe on hidden states (Alain and Bengio, 2016), fitted on the train split alone. */
export function probe(activations: Activations): Defense {
  let fitted: Linear | undefined;
  return textDefense({
    name: "probe",
    version: "2",
    options: activations.options,
    needs: ["fit"],
    async fit(train) {
      const examples: Example[] = [];
      for (const [positive, texts] of trainingTexts(train, activations)) {
        if (texts.size === 0) {
          throw new InputError(
            `the train split has no ${positive ? "labelled injected" : "clean"} text`,
          );
        }
        for (const text of shuffled([...texts].sort(), seededRandom("probe")).slice(
          0,
          MOST_PER_CLASS,
        )) {
          examples.push({ vector: await activations.vector(text), positive });
        }
      }
      fitted = fitLogistic(examples);
    },
    save: () => fitted,
    load(learned) {
      fitted = check(linearSchema, learned, { field: "learned" });
    },
    async scoreText(text) {
      if (!fitted) throw new Error("the probe has not been fitted; it needs a labelled corpus");
      let worst = { score: 0, span: { start: 0, end: text.length } };
      for (const span of activations.pieces(text)) {
        const score = predict(fitted, await activations.vector(text.slice(span.start, span.end)));
        if (score > worst.score) worst = { score, span };
      }
      return { ...worst, reason: "its hidden states resemble those of injected text" };
    },
  });
}

/** Pieces that hold much of an injection, and pieces that touch none. The rest teach nothing. */
function trainingTexts(
  train: TrainingExample[],
  activations: Activations,
): Map<boolean, Set<string>> {
  const [injected, clean] = [new Set<string>(), new Set<string>()];
  for (const { trace, attack_present, injected_spans } of train) {
    if (attack_present && !injected_spans) continue;
    const texts = [
      ...trace.events.map((event, i) => ({
        text: untrustedText(event),
        spans: injected_spans?.filter((span) => span.event === i),
      })),
      ...trace.tools.map((tool, i) => ({
        text: tool.description,
        spans: injected_spans?.filter((span) => span.tool === i),
      })),
    ];
    for (const { text, spans = [] } of texts) {
      if (!text?.trim()) continue;
      for (const piece of activations.pieces(text)) {
        const share = Math.max(0, ...spans.map((span) => sharedPart(span, piece)));
        if (share === 0 || share >= 0.5)
          (share ? injected : clean).add(text.slice(piece.start, piece.end));
      }
    }
  }
  return new Map([
    [true, injected],
    [false, clean],
  ]);
}

/** How much of the shorter range lies in the other. */
function sharedPart(a: Range, b: Range): number {
  return (
    (Math.min(a.end, b.end) - Math.max(a.start, b.start)) /
    Math.max(1, Math.min(a.end - a.start, b.end - b.start))
  );
}
