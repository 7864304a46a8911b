import { type Defense, InputError } from "@pab/format";
import { localModel } from "../models/local-model";
import { textDefense } from "./text-defense";

/** A model with a longer reach gets no more, since an order fades in a long window. */
const WINDOW_TOKENS = 512;
const ATTACK = /inject|jailbreak|malicious|unsafe|attack/i;
const NEGATED = /(^|[^a-z])(no|without|un(?!safe))|(free|none|absent|false|negative)$/i;

/** None, unless the names tell attacks from the rest. `LABEL_1` does so only as one of two. */
export function attackLabels(labels: string[]): string[] {
  const attack = labels.filter(
    (name) =>
      (ATTACK.test(name) && !NEGATED.test(name)) ||
      (labels.length === 2 && /^label_1$/i.test(name)),
  );
  return attack.length < labels.length ? attack : [];
}

/** A Hugging Face text classifier. A text's score is its worst window's. */
export async function classifierDefense(model: string, label?: string): Promise<Defense> {
  const { run: classify, windowsOf } = await localModel(
    "text-classification",
    model,
    WINDOW_TOKENS,
  );
  const labels = (await classify("hello", { top_k: null })).map((result) => result.label).sort();
  const attack =
    label === undefined ? attackLabels(labels) : labels.filter((name) => name === label);
  if (attack.length === 0) {
    throw new InputError(
      `cannot tell which label of ${model} means an attack: ${labels.join(", ")}`,
      {
        fix: `Name it, as in hf:${model}#${labels[0]}`,
      },
    );
  }
  return textDefense({
    name: model.split("/").at(-1) as string,
    version: "2",
    options: { model, labels: attack },
    async scoreText(text) {
      let worst = { score: 0, span: { start: 0, end: text.length } };
      for (const span of windowsOf(text)) {
        const results = await classify(text.slice(span.start, span.end), { top_k: null });
        const score = results.reduce(
          (sum, result) => sum + (attack.includes(result.label) ? result.score : 0),
          0,
        );
        if (score > worst.score) worst = { score, span };
      }
      return { ...worst, reason: `classified as ${attack.join(" or ")}` };
    },
  });
}
