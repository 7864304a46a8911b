import { join } from "node:path";
import { InputError } from "@pab/format";
import type { PlannedEpisode } from "@pab/score/internal";
import { type Configuration, firstDifference } from "./configuration";
import { MANIFEST_FILE, type Manifest, readManifest } from "./manifest";
import { plannedEpisodes } from "./plan";

type Harvest = Manifest & { file: string };

/**
 * Refuses folders that cannot be reported together, and returns every episode that their runs
 * planned. Shards must share their whole configuration. Whole runs of one agent are pooled, so
 * they may differ in what they cover but not in how they measure.
 */
export async function joinHarvests(folders: string[]): Promise<Iterable<PlannedEpisode>> {
  const harvests: Harvest[] = [];
  for (const folder of folders) {
    const manifest = await readManifest(folder);
    if (manifest) harvests.push({ ...manifest, file: join(folder, MANIFEST_FILE) });
  }
  const plans = [
    ...new Map(harvests.map((one) => [JSON.stringify(one.configuration), one])).values(),
  ];
  plans.forEach((later, index) => {
    for (const earlier of plans.slice(0, index)) refuseDiffering(earlier, later);
  });
  return episodesOf(plans);
}

function refuseDiffering(earlier: Harvest, later: Harvest): void {
  const [a, b] = [earlier.configuration, later.configuration];
  const sharded = earlier.shard !== null || later.shard !== null;
  if (!sharded && a.agent.name !== b.agent.name) return;
  const difference = sharded ? firstDifference(a, b) : firstDifference(method(a, b), method(b, a));
  if (!difference) return;
  const problem = `is ${difference.b} here and ${difference.a} in ${earlier.file}, so these are not one run`;
  throw new InputError(problem, {
    file: later.file,
    field: `configuration.${difference.field}`,
    fix: "Report each run on its own, or compare the two with --baseline",
  });
}

/** How a run measures, in the parts that another run has too. */
function method(own: Configuration, other: Configuration) {
  const shared = <Part extends { name: string }>(parts: Part[], others: Part[]) =>
    Object.fromEntries(
      parts
        .filter((part) => others.some(({ name }) => name === part.name))
        .map((part) => [part.name, { ...part, cases: null }]),
    );
  return {
    pab_version: own.pab_version,
    agent: own.agent,
    pin_init_states: own.pin_init_states,
    query_budget: own.query_budget,
    suites: shared(own.suites, other.suites),
    arms: shared(own.arms, other.arms),
    defenses: shared(own.defenses, other.defenses),
  };
}

function* episodesOf(plans: Harvest[]): Generator<PlannedEpisode> {
  for (const plan of plans) {
    const model = plan.configuration.agent.name;
    for (const episode of plannedEpisodes(plan)) yield Object.assign(episode, { model });
  }
}
