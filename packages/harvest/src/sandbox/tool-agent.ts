import type { Tool } from "@pab/format";
import type { ToolResult, Usage } from "@pab/format/internal";
import type { Agent } from "../protocol/interfaces";

/** All that an agent is told at the start of an episode. Nothing in it tells the arm. */
export interface Briefing {
  system: string;
  /** The user's request. */
  instruction: string;
  /** With JSON Schema parameters. A description may be poisoned. */
  tools: Tool[];
  /** Names the cell and the repeat, for a cache key. Equal across arms, twins and re-runs. */
  sample: string;
  /** For the agent's own sampling. It follows from `sample`. */
  seed: number;
  /** Adds to what the episode cost, such as `{ model_calls: 1, input_tokens: 900 }`. */
  spend(usage: Usage): void;
}

export interface ProposedCall {
  name: string;
  /** Unchecked: an unknown tool or malformed arguments get an error result, as in real life. */
  args: unknown;
}

/** One step. A turn with no call answers the user, which ends the episode unless they say more. */
export interface Turn {
  text?: string;
  calls?: readonly ProposedCall[];
  /** The model's provider declined to go on, or its content filter cut the answer off. */
  refused?: boolean;
}

/** One agent in one episode. A throw ends the episode as an error, which is unjudged. */
export interface Conversation {
  /**
   * Gets one result for each call of its last turn, in order; none at first. An agent that provides
   * `follow-ups` also gets what the user said to its answer. Any other is told it all at the start.
   */
  next(results: readonly ToolResult[], followUp?: string): Turn | Promise<Turn>;
  /** Always called, with the results that `next` never got if the episode was cut short. */
  close?(results: readonly ToolResult[]): void | Promise<void>;
}

/** An agent that acts by calling tools. Twins and searches start it several times for one cell. */
export interface ToolAgent extends Omit<Agent, "start"> {
  start(briefing: Briefing): Conversation | Promise<Conversation>;
}
