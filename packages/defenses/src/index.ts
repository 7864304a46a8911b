export { canary } from "./canary/canary";
export { BlockedError, guardTools, type LiveOptions } from "./live/guard-tools";
export { combined } from "./offline/combined";
export { heuristic } from "./offline/heuristic";
export { provenance } from "./offline/provenance";
export { type TextGuard, type TextVerdict, textDefense } from "./outside/text-defense";
export { type Activations, probe } from "./probe/probe";
export { type ScanFinding, type ScannedTrace, scanTrace, type Verdict } from "./scan/scan-trace";
