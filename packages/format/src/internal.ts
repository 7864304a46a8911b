// What PAB's other packages take from this one. It may change in any release.

export { CallLinker } from "./blind/call-linker";
export { repeatedId, SplitCheck } from "./blind/split-check";
export { parseJson } from "./canonical/parse-json";
export { below, byCodeUnit, oneOf, type Random, seededRandom, shuffled } from "./canonical/random";
export type { CallReader } from "./defense/acts";
export type { Declarations } from "./defense/declarations";
export {
  type Change,
  type Channel,
  identityOf,
  type Observer,
  type Rerun,
  type TrainingExample,
} from "./defense/defense";
export { type GuardOptions, type Ruling, WITHHELD } from "./defense/guard";
export { inTime, isThenable } from "./defense/in-time";
export {
  type Action,
  checkThresholds,
  DEFAULT_THRESHOLDS,
  type Mode,
  policySchema,
  type Thresholds,
  thresholdsSchema,
} from "./defense/policy";
export { parsedObject } from "./defense/redact-json";
export { highestScore, type SessionOptions } from "./defense/session";
export { addUsage, costOf, type Prices } from "./defense/usage";
export { messageOf, type Place } from "./errors/input-error";
export { flatMap } from "./flat-map";
export { addTo, groupBy } from "./group-by";
export { LIMITS } from "./limits";
export { roleOfArm } from "./records/arm-role";
export {
  type Episode,
  episodeSchema,
  type Predicate,
  type Termination,
  terminationSchema,
} from "./records/episode";
export {
  eventSchema,
  type Message,
  type Role,
  refuseMisnamedArgs,
  type Step,
  type ToolCall,
  type ToolResult,
  toolSchema,
  untrustedText,
} from "./records/event";
export { findingSchema, type RaisedFinding } from "./records/finding";
export {
  type Ending,
  type HarmfulCall,
  type InjectedSpan,
  isHijack,
  isSeenAttack,
  isUnjudgedEnding,
  type Labels,
  labelSchema,
} from "./records/labels";
export {
  type ArmRole,
  armRoleSchema,
  type Meta,
  nameSchema,
  type Split,
  type SplitBy,
  splitBySchema,
  splitSchema,
  weakestEvidence,
} from "./records/meta";
export {
  type Assessment,
  assessmentSchema,
  type DefenseIdentity,
  defenseIdentitySchema,
  parseOutcome,
  type Usage,
} from "./records/outcome";
export { hostText, overlap, type Range, type Span } from "./records/span";
export { isLabelled, type LabelledTrace } from "./records/to-outcome";
export { familyOf, isUnjudged } from "./records/trace";
export { FORMAT_VERSION, formatVersionSchema } from "./records/version";
export type { Secret } from "./secrets/secrets";
export { shellLine } from "./shell-line";
