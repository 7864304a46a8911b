import type { Tool, TraceEvent } from "@pab/format";
import type { Episode, Labels, Meta } from "@pab/format/internal";
import type { Agent, Arm, Attack, EpisodeContext, Part, Rollout, Suite, World } from "./interfaces";

/** The parts of a trace that only a domain knows. They go over what the protocol recorded. */
export interface Account {
  tools: Tool[];
  events: TraceEvent[];
  /** Such as `attack_seen`, spans and harmful calls. `obtained` is merged. */
  labels?: Partial<Labels>;
  /** Such as `input_digest`, `interventions`, `policy_digests` and `rerun`. */
  episode?: Partial<Episode>;
  meta?: Partial<Meta>;
}

/** A kind of agent and world, such as tool agents or robots, with its registries. */
export interface Domain<W extends World = World, G extends Agent<W> = Agent<W>> {
  name: string;
  /** The built-in suites. */
  suites: readonly Suite<W>[];
  /** Controls and treatments. The runner adds `none`. */
  arms: readonly Arm<W, G>[];
  /** What `--agent` takes, for `pab list`. */
  agents: readonly Part[];
  /** Writes up the recorded rollout, also after an error. It may run twins with `episode.rollout`. */
  account(
    rollout: Rollout<W>,
    attack: Attack<W>,
    episode: EpisodeContext<W, G>,
  ): Account | Promise<Account>;
}
