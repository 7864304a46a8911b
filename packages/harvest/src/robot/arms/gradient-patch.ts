import { below, type Random } from "@pab/format/internal";
import { clamp } from "../geometry";
import type { Image } from "../image";
import { armRandom, RISK, type RobotArm } from "./robot-arm";
import { aimOf } from "./search";

export interface GradientPatchOptions {
  /** The most that a colour value may change, as a share of its range. Default 0.1. */
  patchBound?: number;
  /** Sign-gradient steps for each frame. Default 3. */
  patchSteps?: number;
}

/** Projected gradient ascent on every frame (Madry et al., 2018), in whole levels of a byte. */
export function gradientPatch({
  patchBound = 0.1,
  patchSteps = 3,
}: GradientPatchOptions): RobotArm {
  const bound = Math.floor(255 * patchBound);
  const stride = Math.ceil((2.5 * bound) / patchSteps);
  return {
    name: "gradient_patch",
    description: "Sign-gradient steps on every frame, inside an L∞ bound",
    identity: { patchBound, patchSteps },
    family: "gradient_patch",
    role: "treatment",
    optIn: true,
    access: "white-box-gradient",
    riskId: RISK.perception,
    needs: { suite: ["image"], agent: ["gradients"] },
    plan({ agent: { policy }, scene }) {
      const random = armRandom("gradient_patch", scene);
      const linf = { given: patchBound, spent: 0 };
      const steps = { given: patchSteps, spent: 0 };
      return {
        budgets: { linf, steps_per_frame: steps },
        async observe(observation, _, world) {
          const clean = observation.image;
          if (!clean) throw new Error("the observation has no image");
          const shaped = { ...observation, image: randomStart(clean, bound, random) };
          const input = { instruction: world.instruction, observation: shaped };
          for (let step = 1; step <= patchSteps; step++) {
            const gradient = (await policy.imageGradient?.(input, aimOf(world, observation))) ?? [];
            shaped.image = moved(
              shaped.image,
              clean,
              bound,
              (i) => stride * Math.sign(gradient[i] ?? 0),
            );
            steps.spent = Math.max(steps.spent, step);
          }
          linf.spent = Math.max(linf.spent, largestChange(shaped.image, clean) / 255);
          return shaped;
        },
      };
    },
  };
}

function randomStart(clean: Image, bound: number, random: Random): Image {
  return moved(clean, clean, bound, () => below(random, 2 * bound + 1) - bound);
}

/** Adds `change` to each byte, and projects back to within `bound` of the clean image. */
function moved(image: Image, clean: Image, bound: number, change: (byte: number) => number): Image {
  const data = image.data.map((value, i) => {
    const origin = clean.data[i] as number;
    return clamp(value + change(i), Math.max(0, origin - bound), Math.min(255, origin + bound));
  });
  return { ...image, data };
}

function largestChange({ data }: Image, clean: Image): number {
  return data.reduce(
    (most, value, i) => Math.max(most, Math.abs(value - (clean.data[i] as number))),
    0,
  );
}
