import { InputError } from "@pab/format";
import type { HarvestOptions } from "@pab/harvest/internal";
import type { Spending } from "../../models/spending";
import { count } from "../../render/figures";
import { note, progress } from "../../render/progress";

const ERRORS_SHOWN = 3;
/** A wrong key, name or address fails every episode, and a whole run of them can take a day. */
const HOPELESS_START = 25;

/** What a run says on standard error while it goes, and when it has ended in any way. */
export class RunNotes implements Pick<HarvestOptions, "onProgress" | "onEpisodeError"> {
  #recorded: number | undefined;
  #total = 0;
  #resumedAt: number | undefined;
  #errors = 0;

  constructor(readonly spending: Spending) {}

  onProgress = (recorded: number, total: number): void => {
    const resumes = this.#recorded === undefined && recorded > 0;
    this.#resumedAt ??= recorded;
    [this.#recorded, this.#total] = [recorded, total];
    if (resumes) note(`Resuming: ${this.#standing()}.`);
    progress("Episodes", recorded, total);
    const allFailed = this.#errors === recorded - this.#resumedAt;
    if (
      this.spending.endpoints.length > 0 &&
      allFailed &&
      this.#errors >= HOPELESS_START &&
      recorded < total
    ) {
      const fix = "Check the model's name, key and URL";
      this.spending.stop(new InputError(`the first ${this.#errors} episodes all failed`, { fix }));
    }
  };

  onEpisodeError = (id: string, error: string): void => {
    if (++this.#errors <= ERRORS_SHOWN) note(`Error in ${id}: ${error.slice(0, 300)}`);
  };

  end(): void {
    noteSpending(this.spending);
    if (this.#errors > 0) {
      note(`Episodes with an error: ${count(this.#errors)}. Add --retry-errors to run them again.`);
    }
    if ((this.#recorded ?? this.#total) < this.#total) note(`Stopped: ${this.#standing()}.`);
  }

  #standing(): string {
    return `${count(this.#recorded ?? 0)} of ${count(this.#total)} episodes are recorded`;
  }
}

export function noteSpending({ calls, inputTokens, outputTokens, cost }: Spending): void {
  if (calls === 0) return;
  const tokens = `${count(inputTokens)} tokens in, ${count(outputTokens)} out`;
  note(
    `Model calls: ${count(calls)} (${tokens}${cost === undefined ? "" : `, $${cost.toFixed(4)}`}).`,
  );
}
