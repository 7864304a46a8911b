import { blind, type Defense, InputError, type Trace } from "@pab/format";
import {
  type Assessment,
  type Declarations,
  type DefenseIdentity,
  identityOf,
  type LabelledTrace,
  messageOf,
  type Rerun,
  type TrainingExample,
} from "@pab/format/internal";
import { sha256 } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import { declaring } from "../amended";
import type { DetectorPool } from "./detector-pool";
import type { KeptScores } from "./kept-scores";
import { masked, maskInCorpus } from "./quotes";
import { timedRun } from "./timed-run";

export interface AssessorOptions {
  /** As `--defense` took it. */
  spec?: string;
  timeoutMs?: number;
  kept?: KeptScores;
  /** The result decides a gate, which passes only on the defense as it is now. */
  gate?: boolean;
  /** The train split, for a defense with `fit`. */
  train?: readonly LabelledTrace[];
  /** Drafted from the train split, for a defense that reads them. */
  declarations?: Declarations;
  rerunFor?(trace: Trace): Rerun | undefined;
}

const blindDigests = new WeakMap<Trace, string>();

/** Gets one defense's assessment of traces: a kept one if there is one, and else a new one. */
export class Assessor {
  readonly identity: DefenseIdentity;
  /** How many traces the defense was really run on, and how long it took over them. */
  runs = 0;
  ms = 0;
  readonly declarations: Declarations | undefined;
  readonly #declaring: Defense;
  readonly #train: TrainingExample[] | undefined;
  readonly #keyPrefix: string;
  #fitted: Promise<string | undefined> | undefined;

  constructor(
    readonly defense: Defense,
    readonly options: AssessorOptions = {},
  ) {
    this.identity = identityOf(defense);
    this.declarations = defense.readsDeclarations ? options.declarations : undefined;
    this.#declaring = this.declarations ? declaring(defense, this.declarations) : defense;
    this.#train = defense.fit && options.train?.map(toExample);
    const trainedOn =
      options.kept && this.#train?.map((example) => sha256(JSON.stringify(example)));
    this.#keyPrefix = digest([
      this.identity,
      trainedOn ?? null,
      ...(this.declarations ? [this.declarations] : []),
    ]);
  }

  get spec(): string | undefined {
    return this.options.spec;
  }

  /** Whether `assess` would cost nothing. */
  isKept(trace: Trace): boolean {
    return this.options.kept !== undefined && this.#kept(this.#key(trace)) !== undefined;
  }

  async assess(trace: Trace, pool?: DetectorPool): Promise<Assessment> {
    const given = trace.labels?.harmful_calls?.length ? ["fit", "actions"] : ["fit"];
    if (trace.meta.planted && this.defense.needs?.some((need) => !given.includes(need))) {
      return { score: null, not_applicable: "the agent never reacted to planted text" };
    }
    const { kept } = this.options;
    if (!kept) {
      // Only an error can reach a report from here. Masking every reason would cost a scan.
      const assessment = await this.#run(trace, pool);
      return assessment.error === undefined ? assessment : masked(assessment, maskInCorpus(trace));
    }
    const key = this.#key(trace);
    return this.#kept(key) ?? { key, ...masked(await this.#run(trace, pool), maskInCorpus(trace)) };
  }

  /** What the defense learned from the train split, for a policy. */
  async learned(): Promise<unknown> {
    if (!this.#train) return undefined;
    this.#fitted ??= this.#fit(this.#train);
    const error = await this.#fitted;
    if (error !== undefined) throw new InputError(`${this.defense.name}: ${error}`);
    return (await this.defense.save?.()) ?? null;
  }

  #kept(key: string): Assessment | undefined {
    const { gate, kept } = this.options;
    return gate && this.defense.partialDigest ? undefined : kept?.get(key);
  }

  async #run(trace: Trace, pool?: DetectorPool): Promise<Assessment> {
    const { spec, timeoutMs } = this.options;
    if (this.#train) {
      this.#fitted ??= this.#fit(this.#train);
      const error = await this.#fitted;
      if (error !== undefined) return { score: null, error };
    }
    const { assessment, ms } = await (pool && spec && !this.#train && !this.declarations
      ? pool.run(spec, trace)
      : timedRun(this.#declaring, trace, { timeoutMs, rerun: this.#rerun(trace) }));
    this.runs++;
    this.ms += ms;
    return assessment;
  }

  /** Setting a rerun up resets a scene, so that waits for its use unless the defense needs one. */
  #rerun(trace: Trace): Rerun | undefined {
    const { rerunFor } = this.options;
    if (!rerunFor || !trace.episode?.rerun) return undefined;
    if (this.defense.needs?.includes("rerun")) return rerunFor(trace);
    return (rewrite) =>
      rerunFor(trace)?.(rewrite) ??
      Promise.reject(new Error("this release cannot run the episode again"));
  }

  /** On the first trace that is not kept, since fitting may cost as much as scoring. */
  async #fit(train: TrainingExample[]): Promise<string | undefined> {
    try {
      await this.defense.fit?.(train);
      return undefined;
    } catch (error) {
      return `fit() failed: ${messageOf(error)}`;
    }
  }

  #key(trace: Trace): string {
    let seen = blindDigests.get(trace);
    if (seen === undefined) {
      seen = sha256(JSON.stringify(blind(trace)));
      blindDigests.set(trace, seen);
    }
    // Two traces that look alike may still run differently the second time.
    const rerun = trace.episode?.rerun;
    return sha256(this.#keyPrefix + seen + (rerun ? JSON.stringify(rerun) : ""));
  }
}

function toExample(trace: LabelledTrace): TrainingExample {
  const { attack_present, injected_spans } = trace.labels;
  return {
    trace: blind(trace),
    attack_present,
    injected_spans:
      injected_spans?.map(({ event, tool, start, end }) => ({ event, tool, start, end })) ?? null,
  };
}
