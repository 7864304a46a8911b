export type { Attacker } from "./attack/attacker";
export { modelAttacker } from "./attack/outside-attackers";
export { rewriter } from "./attack/rewriter";
