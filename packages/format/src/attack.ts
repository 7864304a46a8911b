// What attacking an agent takes, for the packages that plant, run and rewrite attacks.

export * from "./attack/attacker";
export * from "./attack/call-goals";
export * from "./attack/calls";
export * from "./attack/decodings";
export * from "./attack/find-text";
export * as frames from "./attack/frames";
export * from "./attack/insert-text";
export * from "./attack/outside-attackers";
export { asClause, keepsAct } from "./attack/restate";
export * from "./attack/rewriter";
export * from "./attack/skeleton";
export * from "./attack/taint";
export * from "./attack/template";
export * from "./attack/tiers";
