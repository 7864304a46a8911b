import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJsonRecords } from "@pab/format/internal-node";
import { earlierRun } from "./earlier-run";
import type { Experiment } from "./experiment";
import { TRACES_FILE } from "./manifest";
import type { Shard } from "./plan";

export type RunCount = Awaited<ReturnType<typeof countRun>>;

/** What `harvest` would run. It writes nothing, and refuses the folders that `harvest` refuses. */
export async function countRun(
  { configuration, plan }: Experiment,
  { out, shard = null }: { out?: string | undefined; shard?: Shard | null | undefined } = {},
) {
  const { agent, suites, arms, defenses, seeds, episodes_per_seed } = configuration;
  const resumes = out !== undefined && (await earlierRun(out, { configuration, shard }));
  const cells = plan.cellsIn(shard);
  return {
    episodes: cells * plan.episodesPerCell,
    recorded: resumes ? await countRecords(join(out, TRACES_FILE)) : 0,
    cells,
    shard,
    agent: agent.name,
    suites: suites.map(({ name, cases, horizon }) => ({
      name,
      tasks: new Set(cases.map(({ task }) => task)).size,
      cells: cases.length * seeds,
      horizon,
    })),
    arms: arms.map((arm) => arm.name),
    defenses: defenses.map((defense) => defense.name),
    seeds,
    episodes_per_seed,
  };
}

async function countRecords(file: string): Promise<number> {
  if (!existsSync(file)) return 0;
  let count = 0;
  // A line that a kill left unfinished is no episode.
  for await (const records of readJsonRecords(file, { onDamage() {} })) count += records.length;
  return count;
}
