import { SpendingCap } from "@pab/defenses/node";
import { InputError } from "@pab/format";
import type { ModelOptions } from "../options/model";
import { count } from "../render/figures";

const MOST_UNCAPPED = 1000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The cap of one command, over all its models. */
export class Spending extends SpendingCap {
  /** The URL of each model that the command has loaded. */
  readonly endpoints: string[] = [];

  constructor(readonly flags: ModelOptions) {
    super({ maxCost: flags.maxCost, maxTokens: flags.maxTokens, prices: flags.price });
  }

  /** Before a run. The default one has some 20,000 episodes, which nobody should pay for unawares. */
  admitRun(episodes: number): void {
    const { maxCost, maxTokens, uncapped } = this.flags;
    const remote = this.endpoints
      .map((url) => new URL(url).hostname)
      .find((host) => !LOOPBACK.test(host));
    if (!remote || episodes <= MOST_UNCAPPED || maxCost || maxTokens || uncapped) return;
    throw new InputError(
      `${count(episodes)} episodes, of several model calls each, would run on ${remote} with no cap`,
      {
        fix: "Narrow the run with --suite, --tasks and --attacks, or add --max-cost, --max-tokens or --uncapped",
      },
    );
  }
}

const byCommand = new WeakMap<ModelOptions, Spending>();

/** The agent and the judge of one command share one cap. */
export function spendingOf(options: ModelOptions): Spending {
  const spending = byCommand.get(options) ?? new Spending(options);
  byCommand.set(options, spending);
  return spending;
}
