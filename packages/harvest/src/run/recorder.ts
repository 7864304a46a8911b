import { createHash } from "node:crypto";
import { AppendLog } from "@pab/format/internal-node";
import { toAttackRecord } from "@pab/score";
import type { AttackRecord } from "@pab/score/internal";
import type { Finished } from "./executor";
import type { Ledger } from "./ledger";
import { forEachTrace } from "./trace-file";

/** Keeps a run's `traces.jsonl`, and with it the ledger and the file's digest. */
export class Recorder {
  readonly #log: AppendLog;
  readonly #hash = createHash("sha256");

  constructor(
    file: string,
    readonly ledger: Ledger,
    readonly onRecord?: (record: AttackRecord) => void,
  ) {
    this.#log = new AppendLog(file);
  }

  /** Counts what the file holds already. Call it once, before `append`. */
  resume(): Promise<void> {
    const onBytes = (bytes: Uint8Array) => this.#hash.update(bytes);
    return forEachTrace(
      this.#log.path,
      (trace) => {
        const record = toAttackRecord(trace);
        const index = this.ledger.indexOf(record);
        this.ledger.add(record, index);
        this.onRecord?.(record);
      },
      { onBytes },
    );
  }

  /** Drops an episode that is recorded already, as when two workers ran it. */
  append(episodes: Finished[]): void {
    let text = "";
    for (const { line, record } of episodes) {
      const index = this.ledger.indexOf(record);
      if (this.ledger.has(index)) continue;
      this.ledger.add(record, index);
      this.onRecord?.(record);
      text += line;
    }
    const bytes = Buffer.from(text);
    this.#log.appendLines(bytes);
    this.#hash.update(bytes);
  }

  digest(): string {
    return this.#hash.copy().digest("hex");
  }

  close(): void {
    this.#log.close();
  }
}
