// What PAB's other packages take from this one. It may change in any release.

export type { Audit, AuditOptions } from "./audit/audit-corpus";
export { CorpusCounts } from "./audit/corpus-counts";
export type { Feature } from "./audit/features";
export type { Problem } from "./audit/problem";
export { withLabels } from "./labels/with-labels";
export { listFiles } from "./load/list-files";
export type { LoadOptions } from "./load/load";
export type { LoadedTraces } from "./load/load-traces";
export { textSharer } from "./load/share-texts";
export type { PlantOptions } from "./plant/plant";
export { UNFINISHED_RUNS } from "./sources/agentdojo/importer";
export { TRACE_FILE } from "./sources/pab-traces";
export { joinProvaelShards } from "./sources/provael/shards";
export type { LoadSummary } from "./sources/summary";
export { inSplit, type SplitCorpus } from "./split/assign-splits";
export { currentOutcomes } from "./split/current-outcomes";
export type { SplitOptions } from "./split/plan-splits";
export { inSeededOrder, sampleTraces } from "./split/sample";
export { readScores, type ScoreFileOptions } from "./tables/read-scores";
export { AttackGroups } from "./template/attack-groups";
