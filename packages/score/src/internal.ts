// What PAB's other packages take from this one. It may change in any release.

export type { AttackReport, AttackReportOptions } from "./attack-tally";
export type { ArmRates } from "./attacks/arm-rates";
export type { ArmReport } from "./attacks/arm-report";
export {
  type AttackRecord,
  type PlannedEpisode,
  runName,
  sealOf,
  taskName,
} from "./attacks/attack-record";
export type { Comparison, RateChange } from "./attacks/comparison";
export { cellKey, episodeResult } from "./attacks/run";
export type { RunReport } from "./attacks/run-report";
export type { Estimate } from "./detection/auroc";
export type { ReliabilityBin } from "./detection/calibration";
export type { RocPoint } from "./detection/curves";
export type { ReviewThresholds } from "./detection/policies";
export type { Budget } from "./detection/selection";
export { roundedDown, shortPercent } from "./figures";
export { foldFinder } from "./ranking/folds";
export type {
  DefenseRow,
  DefenseTraits,
  Difference,
  Ranking,
  RankingMetric,
} from "./ranking/ranking";
export { exactUpperEnd } from "./rates/clopper-pearson";
export type { Counts, Interval } from "./rates/interval";
export { noRate } from "./rates/rate";
export type { UpperBound } from "./rates/upper-bound";
export { SIGNIFICANT } from "./significance/level";
export type { Study } from "./studies/study";
export type { AcceptanceProtocol } from "./verdict/acceptance-protocol";
export type { Decision } from "./verdict/decision";
export { type DefenseGate, gateDefenses } from "./verdict/defense-gate";
