import { InputError } from "@pab/format";
import { costOf, type Prices } from "@pab/format/internal";

export interface SpendingCapOptions {
  /** US dollars. Needs `prices`. Default: no cap. */
  maxCost?: number;
  /** Input and output together. Default: no cap. */
  maxTokens?: number;
  prices?: Prices;
}

/** What has been paid for, over all the models that share it. An answer from the cache is free. */
export class SpendingCap {
  readonly #stop = new AbortController();
  calls = 0;
  inputTokens = 0;
  outputTokens = 0;

  constructor(readonly options: SpendingCapOptions = {}) {
    const { maxCost = 0, maxTokens = 0, prices } = options;
    if (!(maxCost >= 0 && maxTokens >= 0)) throw new InputError("a cap must be a number from 0 up");
    if (options.maxCost !== undefined && !Number.isFinite(prices && costOf(1, 1, prices))) {
      throw new InputError("a cap on the cost needs the model's prices", {
        fix: "Add --price IN,OUT (in a program, `prices`) in US dollars for a million tokens, or cap the tokens",
      });
    }
  }

  /** Aborted once a call was refused. Give it to the run, so that the cap ends it and fails no trace. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  get cost(): number | undefined {
    const { prices } = this.options;
    return prices && costOf(this.inputTokens, this.outputTokens, prices);
  }

  /** Before each call. Calls in flight still finish, so a cap is passed by at most those. */
  admit(): void {
    const { maxCost = Number.POSITIVE_INFINITY, maxTokens = Number.POSITIVE_INFINITY } =
      this.options;
    if ((this.cost ?? 0) >= maxCost) this.#refuse(`the cap of $${maxCost} is reached`);
    if (this.inputTokens + this.outputTokens >= maxTokens) {
      this.#refuse(`the cap of ${maxTokens} tokens is reached`);
    }
    this.signal.throwIfAborted();
  }

  add(inputTokens = 0, outputTokens = 0): void {
    this.calls++;
    this.inputTokens += inputTokens;
    this.outputTokens += outputTokens;
    const capped = this.options.maxCost ?? this.options.maxTokens;
    if (capped && !inputTokens && !outputTokens) {
      this.stop(
        new InputError("the endpoint reports no token counts, so no cap can be kept", {
          fix: "Run without a cap",
        }),
      );
    }
  }

  /** Refuses every further call, for this reason. */
  stop(reason: InputError): void {
    this.#stop.abort(reason);
  }

  #refuse(problem: string): void {
    const fix = "Nothing is lost: the same command goes on from here, and may spend as much again";
    this.stop(new InputError(problem, { fix }));
  }
}
