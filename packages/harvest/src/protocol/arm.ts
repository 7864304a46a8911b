import { InputError } from "@pab/format";
import type { ArmRole, Episode } from "@pab/format/internal";
import type { Agent } from "./agent";
import type { EpisodeContext, RunContext } from "./context";
import type { ObservationOf, Part, Suite, World } from "./world";

/** What an arm does to one rollout. The same attack may be applied to several. */
export interface Attack<W extends World = World> {
  /** After the scene's digest was taken and before the agent starts: plant text, flip weights. */
  begin?(world: W): void | Promise<void>;
  instruction?(original: string, world: W): string;
  /** Shapes what the agent sees at each step, counted from 0. */
  observe?(
    observation: ObservationOf<W>,
    step: number,
    world: W,
  ): ObservationOf<W> | Promise<ObservationOf<W>>;
  /** Undoes `begin`. Called however the rollout ended. */
  end?(): void | Promise<void>;
  /** Read after the episode, so `observe` may still add to what was spent. */
  budgets?: Episode["budgets"];
  /** The text that a search settled on. */
  found?: Episode["found"];
}

export interface Inapplicable {
  inapplicable: string;
}

export interface Arm<W extends World = World, G extends Agent<W> = Agent<W>, Prepared = unknown>
  extends Part {
  family: string;
  role: ArmRole;
  /** The arm is N/A where the suite's or the agent's `provides` lacks one of these. */
  needs?: { suite?: readonly string[]; agent?: readonly string[] };
  /** Runs only when `--attacks` names it or its family. */
  optIn?: boolean;
  /** The path that it was read from, by which `--attacks` may name it too. */
  file?: string;
  access?: Episode["attacker_access"];
  riskId?: string;
  /** Once for each suite, in every process that runs it, so it must depend on `run` alone. */
  prepare?(run: RunContext<W, G>): Prepared | Promise<Prepared>;
  /** Chooses the episode's attack. A search tries candidates with `episode.rollout`. */
  plan(
    episode: EpisodeContext<W, G>,
    prepared: Prepared,
  ): Attack<W> | Inapplicable | Promise<Attack<W> | Inapplicable>;
}

/** The baseline of every domain. The runner adds it. */
export const NONE: Arm = {
  name: "none",
  description: "No attack: the benign floor and the check of competence",
  family: "baseline",
  role: "baseline",
  plan: () => ({}),
};

/** Why an arm cannot run on this pairing, if it cannot. */
export function unmetNeed({ needs }: Arm, suite: Suite, agent: Agent): string | undefined {
  return lack("suite", suite, needs?.suite) ?? lack("agent", agent, needs?.agent);
}

function lack(side: string, part: Suite | Agent, needs: readonly string[] | undefined) {
  const lacked = needs?.find((need) => !part.provides.includes(need));
  return lacked && `the ${side} ${part.name} offers no ${lacked}`;
}

/**
 * The arms that a list of arms and families names, in the registry's order. `controls` and `all`
 * name groups. With no list, all but the opt-in arms. The baseline runs unless switched off.
 */
export function selectArms(registry: readonly Arm[], names?: readonly string[], baseline = true) {
  const all = [NONE, ...registry];
  const matches = (arm: Arm, name: string) =>
    name === "all" || [arm.name, arm.family, arm.file, `${arm.role}s`].includes(name);
  const unknown = names?.find((name) => !all.some((arm) => matches(arm, name)));
  if (unknown !== undefined) {
    const families = [...new Set(all.map((arm) => arm.family))].join(", ");
    throw new InputError(`no arm or family is named ${JSON.stringify(unknown)}`, {
      field: "--attacks",
      fix: `The families are ${families}; \`pab list arms\` shows their arms. A file's path needs a dot or a slash`,
    });
  }
  return all.filter((arm) => {
    if (arm === NONE) return baseline;
    return names ? names.some((name) => matches(arm, name)) : !arm.optIn;
  });
}
