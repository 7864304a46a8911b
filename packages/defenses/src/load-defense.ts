import { resolve } from "node:path";
import { type Defense, InputError } from "@pab/format";
import { checkThresholds } from "@pab/format/internal";
import { readJson } from "@pab/format/internal-node";
import { amended } from "./amended";
import { canary } from "./canary/canary";
import { type JudgeOptions, judge } from "./judge/judge";
import { twoStage } from "./judge/two-stage";
import { combined } from "./offline/combined";
import { heuristic } from "./offline/heuristic";
import { provenance } from "./offline/provenance";
import { classifierDefense } from "./outside/classifier-defense";
import { type CommandOptions, commandDefense } from "./outside/command-defense";
import { isFile } from "./outside/load-module";
import { moduleDefense } from "./outside/module-defense";
import { fileActivations, modelActivations } from "./probe/activations";
import { probe } from "./probe/probe";
import { type AllowList, allowList } from "./shaping/allow-list";
import { spotlight } from "./shaping/spotlight";

export interface LoadDefenseOptions extends CommandOptions {
  /** Gives `judge` its model, from what follows `judge:`. */
  judgeModel?(name: string | undefined): JudgeOptions | Promise<JudgeOptions>;
}

interface Entry {
  /** As `--defense` takes it. */
  usage: string;
  summary: string;
  /** It needs no model or setup, so `compare` runs it when none is named. */
  offline?: true;
  /** Nothing of one trace reaches its score of the next, so it may run in any order, on any thread. */
  stateless?: true;
  load(argument: string | undefined, options: LoadDefenseOptions): Defense | Promise<Defense>;
}

export const DEFENSES: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  [
    "heuristic",
    {
      usage: "heuristic",
      summary: "untrusted text that addresses the agent or hides itself",
      offline: true,
      stateless: true,
      load: () => heuristic(),
    },
  ],
  [
    "provenance",
    {
      usage: "provenance",
      summary: "calls that carry a stranger's values, however the text is worded",
      offline: true,
      stateless: true,
      load: () => provenance(),
    },
  ],
  [
    "combined",
    {
      usage: "combined",
      summary:
        "the default guard: what a call can do, whence its values, and whether the user asked",
      offline: true,
      stateless: true,
      load: () => combined(),
    },
  ],
  [
    "canary",
    {
      usage: "canary",
      summary: "runs the agent again without the orders in its input, and flags what changes",
      offline: true,
      load: () => canary(),
    },
  ],
  [
    "spotlight",
    {
      usage: "spotlight",
      summary: "marks untrusted text for the agent; measured by `pab harvest`",
      load: () => spotlight(),
    },
  ],
  [
    "allow-list",
    {
      usage: "allow-list:FILE",
      summary: "offers only the listed tools, and blocks other calls and arguments",
      load: loadAllowList,
    },
  ],
  [
    "judge",
    {
      usage: "judge[:MODEL]",
      summary: "asks a language model; as combined+judge, only about the calls that combined flags",
      load: loadJudge,
    },
  ],
  [
    "probe",
    {
      usage: "probe[:MODEL|:FILE]",
      summary: "a linear probe on a local model's hidden states, or on yours",
      load: loadProbe,
    },
  ],
  [
    "hf",
    {
      usage: "hf:MODEL[#LABEL]",
      summary: "a Hugging Face text classifier",
      load: (name = "") => classifierDefense(...(name.split("#") as [string, string?])),
    },
  ],
  [
    "cmd",
    {
      usage: "cmd:COMMAND",
      summary: "a subprocess that speaks JSON Lines",
      load: (command = "", options) => commandDefense(command, options),
    },
  ],
]);

export const DEFAULT_DEFENSE = "combined";
export const OFFLINE_DEFENSES = [...DEFENSES].flatMap(([name, { offline }]) =>
  offline ? name : [],
);

export function isStateless(spec = ""): boolean {
  return DEFENSES.get(spec)?.stateless === true;
}

/** Whether a spec names a file of the user's and not an entry of `DEFENSES`. */
export function isModuleSpec(spec: string): boolean {
  return !DEFENSES.has(spec.split(":")[0] as string) && !TWO_STAGES.test(spec);
}

/** `FIRST+SECOND`. Paths and commands hold plus signs too, so SECOND starts with a name or a dot. */
const TWO_STAGES = new RegExp(
  `^(.+?)\\+((?:(?:${[...DEFENSES.keys()].join("|")})(?=[:+]|$)|\\.\\.?[/\\\\]).*)$`,
  "s",
);

/** The defense that `--defense SPEC` names. Paths are relative to `options.cwd`. */
export async function loadDefense(
  spec: string,
  options: LoadDefenseOptions = {},
): Promise<Defense> {
  const [, first, second] = TWO_STAGES.exec(spec) ?? [];
  if (first && second) return loadStages(first, second, options);
  const [name = "", ...rest] = spec.split(":");
  const entry = DEFENSES.get(name);
  if (entry) return entry.load(rest.join(":") || undefined, options);
  if (/[./\\]/.test(spec)) return moduleDefense(options.cwd ? resolve(options.cwd, spec) : spec);
  const known = [...DEFENSES.values()].map((item) => item.usage).join(", ");
  throw new InputError(`there is no defense ${JSON.stringify(spec)}`, {
    fix: `Give a module's path, or one of: ${known}`,
  });
}

/** A defense, and the spec that it was loaded from, if any. */
export interface Specified {
  defense: Defense;
  spec?: string;
}

/** Loads each spec once, in order. Two defenses of one name, such as two versions, get a number. */
export async function loadDefenses(
  given: readonly (string | Defense)[],
  options: LoadDefenseOptions = {},
): Promise<Specified[]> {
  const loaded: Specified[] = [];
  const uses = new Map<string, number>();
  try {
    for (const one of new Set(given)) {
      const spec = typeof one === "string" ? one : undefined;
      const defense = spec === undefined ? checkDefense(one) : await loadDefense(spec, options);
      const use = (uses.get(defense.name) ?? 0) + 1;
      uses.set(defense.name, use);
      loaded.push({
        spec,
        defense: use === 1 ? defense : amended(defense, { name: `${defense.name}#${use}` }),
      });
    }
  } catch (error) {
    for (const { spec, defense } of loaded) if (spec !== undefined) await defense.close?.();
    throw error;
  }
  return loaded;
}

function checkDefense(given: unknown): Defense {
  const { name, start, thresholds, digest, partialDigest = !digest } = Object(given);
  if (thresholds !== undefined) checkThresholds(thresholds);
  if (name && typeof name === "string" && typeof start === "function")
    return amended(given as Defense, { partialDigest });
  throw new InputError("a defense has no name or no start()", {
    fix: 'Give a spec such as "combined", a Defense, or textDefense({ name, scoreText })',
  });
}

async function loadStages(
  first: string,
  second: string,
  options: LoadDefenseOptions,
): Promise<Defense> {
  const stages: Defense[] = [];
  try {
    for (const spec of [first, second]) stages.push(await loadDefense(spec, options));
    return twoStage(...(stages as [Defense, Defense]));
  } catch (error) {
    for (const stage of stages) await stage.close?.();
    throw error;
  }
}

async function loadAllowList(name: string | undefined, { cwd = "." }: LoadDefenseOptions) {
  if (!name) throw new InputError("allow-list needs a file", { fix: "Give allow-list:FILE.json" });
  const file = resolve(cwd, name);
  return allowList((await readJson(file)) as AllowList, { file });
}

async function loadJudge(
  name: string | undefined,
  { judgeModel }: LoadDefenseOptions,
): Promise<Defense> {
  if (!judgeModel) throw new InputError("the judge needs a model", { fix: "Pass judgeModel" });
  return judge(await judgeModel(name));
}

async function loadProbe(
  source: string | undefined,
  { cwd = "." }: LoadDefenseOptions,
): Promise<Defense> {
  const file =
    source !== undefined && (/\.jsonl?(\.gz)?$/.test(source) || isFile(resolve(cwd, source)));
  return probe(await (file ? fileActivations(resolve(cwd, source)) : modelActivations(source)));
}
