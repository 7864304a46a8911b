// What PAB's other packages take from this one. It may change in any release.

export { KEPT_FILE } from "./assess/kept-scores";
export { maskInCorpus } from "./assess/quotes";
export type { Stream } from "./assess/scoring";
export type { DryRun } from "./assess/workload";
export type { CompareOptions, Timing } from "./compare/report";
export { callReader } from "./live/call-reader";
export { CLIENTS, type ClientName, failedHook, type HookAnswer } from "./live/hooks/clients";
export { HookGuard } from "./live/hooks/hook-guard";
export { writePolicy } from "./live/policy-file";
export { DEFENSES, type LoadDefenseOptions, loadDefenses } from "./load-defense";
export { commandDigest } from "./outside/command-defense";
export { loadModule } from "./outside/load-module";
export { ledTo } from "./scan/blame";
export { decoded } from "./scan/excerpt";
export type { ScanOptions } from "./scan/scan";
export type { Assessed, ScanFinding, ScannedTrace } from "./scan/scan-trace";
