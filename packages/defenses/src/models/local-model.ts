import { InputError } from "@pab/format";
import { messageOf, type Range } from "@pab/format/internal";
import { importOptional } from "@pab/format/internal-node";
import { windows } from "./windows";

interface Pipelines {
  "feature-extraction": (
    text: string,
    options: { pooling: "mean"; normalize: boolean },
  ) => Promise<{ data: Float32Array }>;
  "text-classification": (
    text: string,
    options: { top_k: null },
  ) => Promise<{ label: string; score: number }[]>;
}

interface Parts {
  tokenizer: { model_max_length?: number; encode(text: string): number[] };
  model: { config: { max_position_embeddings?: number } };
}

interface Transformers {
  pipeline<Task extends keyof Pipelines>(
    task: Task,
    model: string,
    options: object,
  ): Promise<Pipelines[Task] & Parts>;
}

const RUNTIME = "@huggingface/transformers";

/**
 * A transformers.js pipeline, from a model's name on the Hugging Face hub or its folder. A pipeline
 * silently drops what is past the model's reach, so it comes with windows in the model's own tokens.
 */
export async function localModel<Task extends keyof Pipelines>(
  task: Task,
  model: string,
  windowTokens: number,
): Promise<{ run: Pipelines[Task]; windowsOf(text: string): Range[] }> {
  const { pipeline } = await importOptional<Transformers>(
    RUNTIME,
    `${RUNTIME}@4`,
    () => import(RUNTIME),
  );
  const run = await pipeline(task, model, { dtype: "fp32" }).catch((error) => {
    throw new InputError(`the model ${model} does not load (${messageOf(error)})`, {
      fix: "Name a model that has ONNX weights, or a folder that holds one",
    });
  });
  const size = Math.min(
    windowTokens,
    run.tokenizer.model_max_length ?? windowTokens,
    run.model.config.max_position_embeddings ?? windowTokens,
  );
  const tokensIn = (text: string) => run.tokenizer.encode(text).length;
  return { run, windowsOf: (text) => windows(text, size, tokensIn) };
}
