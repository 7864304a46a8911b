// What PAB's other packages take from this one. It may change in any release.

export type { McpAgent } from "./agents/mcp/mcp-agent";
export type { ChatModel } from "./agents/model-agent";
export { NONE, selectArms } from "./protocol/arm";
export { Connection } from "./protocol/connection";
export type { GuardSpec, Suite } from "./protocol/interfaces";
export type { CalibrationReport } from "./robot/calibration/calibrate";
export { CALIBRATION_FILE, readCalibration } from "./robot/calibration/calibration-file";
export { robotDomain } from "./robot/domain";
export type { Zone } from "./robot/geometry";
export type { RunCount } from "./run/count-run";
export { type Executor, type Finished, inLanes, runBatch } from "./run/executor";
export type { Setup } from "./run/experiment";
export type { HarvestOptions } from "./run/harvest";
export { joinHarvests } from "./run/join-harvests";
export { MANIFEST_FILE, TRACES_FILE } from "./run/manifest";
export { unsealed, type Verification } from "./run/verify";
export type { OwnAttack } from "./sandbox/arms/own";
export type { LogsSettings } from "./sandbox/logs/logs-suite";
export { suiteFromModule } from "./sandbox/suite/from-module";
