export { KEPT_FILE } from "./assess/kept-scores";
export type { DefenseInput, Source } from "./assess/scoring";
export type { DryRun } from "./assess/workload";
export { compare } from "./compare/compare";
export { bundledCorpus } from "./compare/corpus";
export type { CompareOptions, CompareReport, Timing } from "./compare/report";
export { type JudgeOptions, judge } from "./judge/judge";
export { twoStage } from "./judge/two-stage";
export { callReader } from "./live/call-reader";
export { CLIENTS, type ClientName, failedHook, type HookAnswer } from "./live/hooks/clients";
export { HookGuard } from "./live/hooks/hook-guard";
export { type ServeOptions, serve } from "./live/http/serve";
export {
  type LoadedPolicy,
  loadPolicy,
  type PolicyChoice,
  type PolicyOptions,
  writePolicy,
} from "./live/policy-file";
export { rulingLog } from "./live/ruling-log";
export { DEFENSES, type LoadOptions, loadDefense, loadDefenses } from "./load-defense";
export { type ModelMiddlewareOptions, modelMiddleware } from "./middleware/model-middleware";
export { SpendingCap, type SpendingCapOptions } from "./middleware/spending-cap";
export { classifierDefense } from "./outside/classifier-defense";
export { type CommandOptions, commandDefense, commandDigest } from "./outside/command-defense";
export { type LoadedModule, loadModule } from "./outside/load-module";
export { moduleDefense } from "./outside/module-defense";
export { fileActivations, modelActivations } from "./probe/activations";
export { ledTo } from "./scan/blame";
export { decoded } from "./scan/excerpt";
export { type ScanOptions, type ScanReport, scan } from "./scan/scan";
