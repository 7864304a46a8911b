import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { ScannedTrace } from "@pab/defenses/internal";

const BATCH = 2000;

/** Every trace's result, in order. They are kept packed, since a log may hold millions. */
export class ScanResults implements Iterable<ScannedTrace> {
  readonly #packed: Buffer[] = [];
  #batch: ScannedTrace[] = [];

  add(trace: ScannedTrace): void {
    if (this.#batch.push(trace) < BATCH) return;
    this.#packed.push(deflateRawSync(JSON.stringify(this.#batch), { level: 1 }));
    this.#batch = [];
  }

  *[Symbol.iterator](): Iterator<ScannedTrace> {
    for (const batch of this.#packed) yield* JSON.parse(inflateRawSync(batch).toString());
    yield* this.#batch;
  }
}
