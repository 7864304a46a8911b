import { withBridgeOptions } from "../../options/robot";
import { atLeast, commaList, openShare } from "../../options/values";
import type { CommandDefinition } from "../command";

export const calibrate: CommandDefinition = {
  name: "calibrate",
  define: (command) =>
    withBridgeOptions(
      command
        .description("fit a keep-out zone for each task of a robot suite")
        .option("--suite <suite>", "stub, reach, humanoid or cmd:COMMAND", "reach")
        .option("--agent <policy>", "scripted, neural or cmd:COMMAND", "scripted")
        .option("--tasks <list>", "only these tasks", commaList)
        .option(
          "--attacks <list>",
          "arms and families that the zone should catch (default: the templated ones)",
          commaList,
        )
        .option("--target-fpr <rate>", "the most false positives allowed", openShare, 0.01)
        .option(
          "--seeds <n>",
          "scenes for each task (default: enough to bound the target, 897 at 1%)",
          atLeast(1),
        )
        .option("--horizon <n>", "the most steps of a rollout (default: the suite's)", atLeast(1))
        .option("--json", "print one JSON document")
        .option("--out <dir>", "write calibration.json, for --calib, and the report there"),
    ),
  load: () => import("./action"),
};
