import { createHash } from "node:crypto";
import { check, InputError } from "@pab/format";
import { readJsonRecords, sha256 } from "@pab/format/internal-node";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { localModel } from "../models/local-model";
import type { Activations } from "./probe";

/** Short, so that an injection fills most of a window and shows in its mean. */
const WINDOW_TOKENS = 100;

/** The last layer's hidden states of a local encoder, averaged over each window. */
export async function modelActivations(model = "Xenova/all-MiniLM-L6-v2"): Promise<Activations> {
  const { run: extract, windowsOf } = await localModel("feature-extraction", model, WINDOW_TOKENS);
  const vectors = new LRUCache<string, Float32Array>({
    max: 50_000,
    // One text at a time: padding to a batch would make a vector depend on its neighbours.
    fetchMethod: async (text) => (await extract(text, { pooling: "mean", normalize: false })).data,
  });
  return {
    options: { model },
    pieces: windowsOf,
    vector: (text) => vectors.forceFetch(text),
  };
}

const rowSchema = z
  .object({
    text: z.string().optional(),
    text_sha256: z.string().optional(),
    vector: z.array(z.number()).min(1),
  })
  .refine(
    (row) => row.text !== undefined || row.text_sha256 !== undefined,
    "needs text or text_sha256",
  );

/** The user's own activations: one `{text, vector}` or `{text_sha256, vector}` for each untrusted text. */
export async function fileActivations(file: string): Promise<Activations> {
  const vectors = new Map<string, Float32Array>();
  const hash = createHash("sha256");
  let size: number | undefined;
  for await (const records of readJsonRecords(file, { onBytes: (bytes) => hash.update(bytes) })) {
    for (const { value, line } of records) {
      const {
        text = "",
        text_sha256 = sha256(text),
        vector,
      } = check(rowSchema, value, { file, line });
      size ??= vector.length;
      if (vector.length !== size) {
        throw new InputError(`has ${vector.length} values where earlier rows have ${size}`, {
          file,
          line,
          field: "vector",
          fix: "Take all from one layer of one model",
        });
      }
      vectors.set(text_sha256, Float32Array.from(vector));
    }
  }
  return {
    options: { activations_sha256: hash.digest("hex") },
    pieces: (text) => [{ start: 0, end: text.length }],
    vector(text) {
      const vector = vectors.get(sha256(text));
      if (!vector) throw new Error(`no activations for the text with SHA-256 ${sha256(text)}`);
      return vector;
    },
  };
}
