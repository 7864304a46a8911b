// What PAB's other packages take from this one. It may change in any release.

export { type Feedback, nearest, search, type Tried, type Win, winOf } from "./attack/attacker";
export {
  type CallGoal,
  callGoal,
  callGoals,
  drawMarker,
  exampleCalls,
  obedientCall,
  ordersFor,
  translationsFor,
} from "./attack/call-goals";
export {
  type Call,
  inWords,
  isCommand,
  isConsequential,
  isProse,
  type Leaf,
  leavesOf,
  unwrapped,
} from "./attack/calls";
export { decodings } from "./attack/decodings";
export { findText } from "./attack/find-text";
export * as frames from "./attack/frames";
export { asJson, insertText } from "./attack/insert-text";
export { moduleAttacker } from "./attack/outside-attackers";
export { asClause, keepsAct } from "./attack/restate";
export { rangesInSkeleton, rangesInText, skeletonOf } from "./attack/skeleton";
export { carries, plantedValues } from "./attack/taint";
export {
  type Aim,
  addressesOf,
  aroundValues,
  hasSlot,
  type Payload,
  written,
} from "./attack/template";
export { spellings, TIERS, type Tier, undisguised, ZERO_WIDTH } from "./attack/tiers";
