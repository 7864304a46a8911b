import type { Episode, Usage } from "@pab/format/internal";
import type { EpisodeStart } from "./context";
import type { ActionOf, ObservationOf, Part, World } from "./world";

/** An agent within one episode. Whatever it throws makes the episode unjudged. */
export interface Actor<W extends World = World> {
  act(observation: ObservationOf<W>): ActionOf<W> | Promise<ActionOf<W>>;
  /** Model calls, tokens and cost; read when the episode has ended. */
  readonly usage?: Usage;
  /** Called however the episode ended. */
  close?(): void | Promise<void>;
}

export interface Agent<W extends World = World> extends Part {
  /** False for a script or a fixture, which makes the evidence `stub` or `adapter-smoke`. */
  real: boolean;
  /** Set for an agent whose results are simulated however real the suite is. */
  evidence?: "stub";
  /** What arms may need of it: `image`, `gradients`, `weights`, or `queries` (extra episodes). */
  provides: readonly string[];
  /** How many episodes may use it at once. Default 1, which an arm that alters weights relies on. */
  concurrency?: number;
  /** False if it ignores `policySeed`, which is then recorded as null. */
  seeded?: boolean;
  actionHeadClass?: Episode["action_head_class"];
  start(world: W, start: EpisodeStart<W>): Actor<W> | Promise<Actor<W>>;
  /** After the last episode. */
  close?(): void | Promise<void>;
}
