import type { Model } from "./trees";
import weights from "./weights.json";

/** Written by scripts/guard/fit.mjs. */
export const MODELS = weights as unknown as Record<keyof typeof weights, Model>;

/** The sources whose train and validation families, at seed 0, the detectors were fitted on. */
export const DEVELOPED_ON = [
  "agentdojo",
  "agentdyn",
  "injecagent",
  "livemcpbench",
  "terminal-bench",
  "pab",
  "sandbox",
];
