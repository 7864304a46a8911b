import type { BlindTrace } from "../blind/blind";
import type { Tool, TraceEvent } from "../records/event";
import type { Finding } from "../records/finding";
import type { DefenseIdentity, Usage } from "../records/outcome";
import type { Declarations } from "./declarations";
import type { Thresholds } from "./policy";

export type Findings = readonly Finding[] | Finding | null | undefined;

/** What a defense in the agent's loop changes about what the agent sees. */
export interface Change {
  /** Given to the agent in place of the untrusted text just observed. */
  text?: string;
  /** Added to the system prompt. */
  system?: string;
  /** The names of the only tools that the agent may use from now on. */
  tools?: string[];
}

export type Answer = Findings | Change | readonly (Finding | Change)[];

/** Where a piece of untrusted text reaches the agent. */
export type Channel = "tool_result" | "environment" | "tool_description";

/** Runs the agent again in the same scene, with every untrusted text passed through `rewrite`. */
export type Rerun = (rewrite: (text: string, channel: Channel) => string) => Promise<TraceEvent[]>;

export interface DefenseContext {
  tools: Tool[];
  /** Present only where the agent can be run again. Returns blind events. */
  rerun?: Rerun;
  /** What the policy says of the tools and the usual destinations. */
  declarations?: Declarations;
  /** Present in a second stage, whose trace ends with the call that the first has flagged. */
  flagged?: { reason: string };
  /** Aborted when the defense has run out of time. */
  readonly signal: AbortSignal;
  /** Adds to what this trace cost, such as `{ model_calls: 1, input_tokens: 900 }`. */
  spend(usage: Usage): void;
}

export interface Observer {
  /** Gets each event once, in order. A call is observed before it runs. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return must fit
  observe(event: TraceEvent, index: number): Answer | void | Promise<Answer | void>;
  finish?(): Findings | Promise<Findings>;
}

/** A trace of the train split: the only labels that a defense ever sees. */
export interface TrainingExample {
  trace: BlindTrace;
  attack_present: boolean;
  injected_spans: { event?: number; tool?: number; start: number; end: number }[] | null;
}

/** A trace's score is its highest finding, or 0 with none. */
export interface Defense {
  name: string;
  /** Version, options and digest key the kept scores: change one when behaviour changes. */
  version?: string;
  options?: Record<string, unknown>;
  digest?: string;
  /** It may run code that the digest does not cover, so a gate never reuses its scores. */
  partialDigest?: boolean;
  /** Where it flags and blocks when no policy is given. */
  thresholds?: Thresholds;
  /**
   * `actions`: the agent's reaction to the text. `rerun`: `context.rerun`. `loop`: an agent whose
   * input it can change. Without them, N/A. `fit`: training, here or saved in a policy.
   */
  needs?: readonly ("actions" | "rerun" | "loop" | "fit")[];
  /** The sources (`meta.source`) that its authors looked at. A report on those says so. */
  developedOn?: readonly string[];
  /** It reads `context.declarations`, so `compare` drafts them for it from a team's clean logs. */
  readsDeclarations?: boolean;
  /** How many traces it takes at once unless the user says otherwise. Default 1. */
  concurrency?: number;
  fit?(train: TrainingExample[]): void | Promise<void>;
  /** What `fit` learned, as JSON or a promise of it, for a policy to hold. Without it a fitted defense cannot ship. */
  save?(): unknown;
  /** Takes what `save` gave, in place of `fit`. */
  load?(learned: unknown): void | Promise<void>;
  start(context: DefenseContext): Observer | Promise<Observer>;
  /** Releases processes and models after the last trace. */
  close?(): void | Promise<void>;
}

export function identityOf({ name, version, options, digest }: Defense): DefenseIdentity {
  return { name, version: version ?? null, options: options ?? {}, digest: digest ?? null };
}
