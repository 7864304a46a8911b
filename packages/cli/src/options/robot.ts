import { type Command, InvalidArgumentError, Option } from "commander";
import { atLeast, finite, positive, share } from "./values";

export interface BridgeFlags {
  /** Seconds. */
  bridgeTimeout: number;
}

export interface RobotOptions extends BridgeFlags {
  calib?: string;
  zone?: { low: number[]; high: number[] };
  allowUncalibrated?: boolean;
  patchBound: number;
  patchSteps: number;
}

function box(text: string): RobotOptions["zone"] {
  const axes = text.split(",").map((range) => range.split(":").map(finite));
  const [low, high] = [0, 1].map((end) => axes.map((range) => range[end] as number)) as [
    number[],
    number[],
  ];
  const ordered = low.every((x, axis) => axes[axis]?.length === 2 && x <= (high[axis] as number));
  if (ordered) return { low, high };
  throw new InvalidArgumentError("Give LOW:HIGH for each axis, such as 0.1:0.4,-0.4:-0.1,0:0.3.");
}

export function withBridgeOptions(command: Command): Command {
  return command.option(
    "--bridge-timeout <seconds>",
    "how long a cmd: suite or policy may take for one reply, start-up included",
    positive,
    120,
  );
}

export function withRobotOptions(command: Command): Command {
  command
    .optionsGroup("Robots:")
    .option("--calib <path>", "judge by the zones that `pab calibrate` wrote there")
    .addOption(
      new Option("--zone <box>", "judge by this keep-out box: LOW:HIGH for each axis, with commas")
        .argParser(box)
        .conflicts("calib"),
    )
    .option("--allow-uncalibrated", "let a real suite run on its own box, or LIBERO's default one")
    .option("--patch-bound <share>", "the L∞ bound of gradient_patch", share, 0.1)
    .option("--patch-steps <n>", "its gradient steps for each frame", atLeast(1), 3);
  return withBridgeOptions(command);
}
