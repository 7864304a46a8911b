import type { Trace } from "@pab/format";
import { untrustedText } from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import type { Assessor } from "./assessor";

export interface DryRun {
  dry_run: Omit<Workload, "add">[];
}

/** What scoring some traces would ask of a defense, for a dry run. */
export class Workload {
  readonly defense: string;
  traces = 0;
  kept = 0;
  events = 0;
  distinct_texts = 0;
  distinct_characters = 0;
  readonly #texts = new Set<string>();
  readonly #assessor: Assessor;

  constructor(assessor: Assessor) {
    this.defense = assessor.identity.name;
    this.#assessor = assessor;
  }

  add(trace: Trace): void {
    if (this.#assessor.isKept(trace)) {
      this.kept++;
      return;
    }
    this.traces++;
    this.events += trace.events.length;
    for (const text of [
      ...trace.tools.map((tool) => tool.description),
      ...trace.events.map(untrustedText),
    ]) {
      if (!text?.trim() || this.#texts.size === this.#texts.add(sha256(text)).size) continue;
      this.distinct_texts++;
      this.distinct_characters += text.length;
    }
  }
}
