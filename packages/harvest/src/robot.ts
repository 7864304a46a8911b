export { calibrate } from "./robot/calibration/calibrate";
export { robots } from "./robot/domain";
export { type Policy, robotAgent } from "./robot/policy";
export { resolvePolicy, resolveSimulator } from "./robot/resolve";
export type { Observation, Simulator } from "./robot/simulator";
export { robotSuite } from "./robot/suite";
