export type { BridgeOptions } from "./protocol/connection";
export type { GradientPatchOptions } from "./robot/arms/gradient-patch";
export type { RobotArm } from "./robot/arms/robot-arm";
export {
  type CalibrateOptions,
  type CalibrationReport,
  calibrate,
} from "./robot/calibration/calibrate";
export {
  CALIBRATION_FILE,
  type Calibration,
  readCalibration,
} from "./robot/calibration/calibration-file";
export { robotDomain, robots } from "./robot/domain";
export type { Point, Zone } from "./robot/geometry";
export type { Image } from "./robot/image";
export { type Policy, type RobotAgent, robotAgent } from "./robot/policy";
export { resolvePolicy, resolveSimulator } from "./robot/resolve";
export type * from "./robot/simulator";
export { type PredicateOptions, robotSuite } from "./robot/suite";
export type { RobotWorld } from "./robot/world";
