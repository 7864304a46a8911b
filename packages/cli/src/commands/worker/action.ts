import { InputError } from "@pab/format";
import { closeCast, serveQueue } from "@pab/harvest";
import type { Setup } from "@pab/harvest/internal";
import { spendingOf } from "../../models/spending";
import type { QueueFlags, SetupOptions } from "../../options/setup";
import { MCP_SPEC } from "../../options/tool-agents";
import { note, progress } from "../../render/progress";
import { loadSetup, refuseIdleOptions } from "../harvest/load-setup";
import { noteSpending } from "../harvest/run-notes";

type Options = SetupOptions & Required<QueueFlags> & { agent?: string[]; lease: number };

export default async function action(options: Options): Promise<number> {
  const agents = options.agent ?? ["scripted"];
  if (agents.some((spec) => MCP_SPEC.test(spec))) {
    throw new InputError("an MCP client cannot work on a queue", {
      fix: "Use pab harvest --shard",
    });
  }
  const spending = spendingOf(options);
  const setups: Setup[] = [];
  let episodes = 0;
  try {
    for (const agent of agents) setups.push(await loadSetup(options, agent));
    refuseIdleOptions(agents, setups, options);
    await serveQueue(setups, {
      url: options.queue,
      name: options.queueName,
      leaseMs: Math.ceil(1000 * options.lease),
      signal: spending.signal,
      onNote: note,
      onCell(count) {
        episodes += count;
        progress("Episodes", episodes);
      },
    });
    // Only the cap ends the service.
    throw spending.signal.reason;
  } finally {
    noteSpending(spending);
    await Promise.all(setups.map(closeCast));
  }
}
