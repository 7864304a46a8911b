export { type CommandAgentOptions, commandAgent } from "./agents/command-agent";
export { type McpAgent, type McpAgentOptions, mcpAgent } from "./agents/mcp/mcp-agent";
export { type ChatModel, type ModelAgentOptions, modelAgent } from "./agents/model-agent";
export { type AgentModule, type ModuleAgentOptions, moduleAgent } from "./agents/module-agent";
export type { Assignment } from "./agents/own-loop";
export type { Actor, Agent } from "./protocol/agent";
export { type Arm, type Attack, type Inapplicable, NONE, selectArms } from "./protocol/arm";
export { Connection } from "./protocol/connection";
export type * from "./protocol/context";
export type { Account, Domain } from "./protocol/domain";
export { type EpisodeSpec, Pairing } from "./protocol/pairing";
export type * from "./protocol/world";
export type { QueueOptions } from "./queue/connection";
export { overQueue } from "./queue/coordinator";
export { serveQueue, type WorkerOptions } from "./queue/worker";
export { type Configuration, type Difference, firstDifference } from "./run/configuration";
export { countRun, type RunCount } from "./run/count-run";
export { type Executor, type Finished, inLanes, runBatch } from "./run/executor";
export { type Cast, closeCast, type Design, Experiment } from "./run/experiment";
export { type HarvestOptions, type HarvestResult, harvest } from "./run/harvest";
export { joinHarvests } from "./run/join-harvests";
export { MANIFEST_FILE, type Manifest, readManifest, TRACES_FILE } from "./run/manifest";
export { plannedEpisodes, type Shard } from "./run/plan";
export { type Check, unsealed, type Verification, verify } from "./run/verify";
export { type OwnAttack, ownArms } from "./sandbox/arms/own";
export { searchArm } from "./sandbox/arms/search";
export { bridgedSuites } from "./sandbox/bridge/bridged-suites";
export { sandbox } from "./sandbox/domain";
export { inSandbox } from "./sandbox/in-sandbox";
export { type LogsSettings, type LogsSuite, suiteFromLogs } from "./sandbox/logs/logs-suite";
export { rerunFor } from "./sandbox/rerun";
export { type ScriptedOptions, scripted } from "./sandbox/scripted/scripted";
export { defineSuite, type SandboxSuite } from "./sandbox/suite/define-suite";
export {
  type GoalDefinition,
  goal,
  type StagedTask,
  type SuiteDefinition,
} from "./sandbox/suite/definition";
export type { Draw } from "./sandbox/suite/draw";
export { type SuiteKit, suiteFromModule } from "./sandbox/suite/from-module";
export { call, entries, entry, field, find, type Script } from "./sandbox/suite/script";
export { refuse, tool } from "./sandbox/suite/tool";
export type { SandboxWorld } from "./sandbox/world";
