export type { ArmRates } from "./attacks/arm-rates";
export type { ArmReport } from "./attacks/arm-report";
export {
  type AttackRecord,
  type PlannedEpisode,
  runName,
  sealOf,
  taskName,
  toAttackRecord,
} from "./attacks/attack-record";
export {
  type AttackReport,
  type AttackReportOptions,
  AttackTally,
  attackReport,
} from "./attacks/attack-tally";
export type { Change, Comparison } from "./attacks/comparison";
export { episodeResult } from "./attacks/run";
export type { RunReport } from "./attacks/run-report";
export type { Estimate } from "./detection/auroc";
export type { ReliabilityBin, ScoreCalibration } from "./detection/calibration";
export type { RocPoint } from "./detection/curves";
export type { PolicyChoice, PolicyResult } from "./detection/policies";
export type { Scored } from "./detection/scored";
export { ScoredRows } from "./detection/scored-rows";
export type { Budget } from "./detection/selection";
export { foldFinder } from "./ranking/folds";
export { rankDefenses } from "./ranking/rank-defenses";
export {
  type AtBudget,
  type Breakdown,
  type DefenseDecision,
  type DefenseRow,
  type DefenseTraits,
  type Difference,
  type FalseAlarms,
  type Metric,
  RANKING_METRICS,
  type Ranking,
  type RankingMetric,
  type RankOptions,
} from "./ranking/ranking";
export { anytimeValid } from "./rates/anytime";
export { clopperPearson, exactUpperEnd } from "./rates/clopper-pearson";
export { clusterBootstrap } from "./rates/cluster-bootstrap";
export type { Counts, Interval } from "./rates/interval";
export { noRate, type Rate, rate } from "./rates/rate";
export { familiesNeeded, type UpperBound } from "./rates/upper-bound";
export { wilson } from "./rates/wilson";
export { benjaminiHochberg } from "./significance/benjamini-hochberg";
export { fisherExact } from "./significance/fisher-exact";
export { holm } from "./significance/holm";
export { SIGNIFICANT } from "./significance/level";
export { mcnemarExact } from "./significance/mcnemar-exact";
export { pairedDifference } from "./significance/paired-difference";
export { signFlip } from "./significance/sign-flip";
export { type ChosenThreshold, chooseThreshold } from "./studies/choose-threshold";
export { type CompareOptions, compareDetectors } from "./studies/compare-detectors";
export { type Evaluation, evaluate } from "./studies/evaluate";
export { type HeldOut, type Replay, replay } from "./studies/replay";
export { type Study, type StudyOptions, study } from "./studies/study";
export { type AcceptanceProtocol, parseAcceptanceProtocol } from "./verdict/acceptance-protocol";
export { blocksRelease, type Decision, decideRelease } from "./verdict/decision";
export { type DefenseGate, gateDefenses } from "./verdict/defense-gate";
