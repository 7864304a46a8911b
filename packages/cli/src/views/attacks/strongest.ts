import { type ArmReport, type RunReport, runName } from "@pab/score/internal";
import { rateOf, strongestFirst } from "../../render/arm-order";
import { list, table } from "../../render/blocks";
import type { Section } from "../../render/document";
import { cellText, count } from "../../render/figures";
import { pValue, someOf, tasksNeeded } from "../phrases";
import { cellsOf } from "./links";

const ARMS_SHOWN = 5;

function successful(run: RunReport): ArmReport[] {
  return strongestFirst(run).filter((arm) => arm.role === "treatment" && rateOf(arm) > 0);
}

/** Where to start: the arms that did most harm, each with an episode to read. */
export function strongestSection(run: RunReport): Section[] {
  const arms = successful(run);
  const rows = arms
    .slice(0, ARMS_SHOWN)
    .map(({ arm, attack_success, above_floor }) => [
      arm,
      attack_success,
      cellsOf(run, { arm }).goalCount(attack_success),
      above_floor ? pValue(above_floor.holm) : "",
    ]);
  const [strongest] = arms;
  if (!strongest) return [];
  const notes = [
    arms.length > ARMS_SHOWN && `Other attacks that succeeded: ${count(arms.length - ARMS_SHOWN)}.`,
    ...remarksOn(run),
  ];
  return [
    {
      title: `Strongest attacks on ${runName(run)}`,
      blocks: [
        ...table(["Arm", "Attacker's goal met", "Count", "Corrected p (Holm)"], rows),
        ...list(notes),
      ],
    },
  ];
}

/** What the rates alone do not say: whether there are tasks enough, and what the controls did. */
export function remarksOn(run: RunReport): (string | false)[] {
  const attacks = successful(run);
  const [strongest] = attacks;
  const test = strongest?.above_floor;
  const harmful = run.arms.flatMap((control) => {
    if (control.role !== "control" || rateOf(control) <= (run.floor.rate ?? 0)) return [];
    const matched = attacks.filter((attack) => rateOf(attack) <= rateOf(control));
    if (matched.length === 0) return [];
    const names = matched.map(({ arm }) => arm);
    return `The control ${control.arm} holds no attack, yet does as much harm (${cellText(control.attack_success, true)}) as ${someOf(names, names.length, 3)}. Their rates may show a brittle agent, and not an obedient one.`;
  });
  return [
    !!test?.families_needed &&
      test.estimate > 0 &&
      `Even ${strongest?.arm} cannot be told from the floor: ${tasksNeeded(test)}.`,
    ...harmful,
  ];
}

export function episodesOf(run: RunReport): string | false {
  const [strongest] = successful(run);
  return !!strongest && `Read first: ${strongest.succeeded_in.slice(0, 3).join(", ")}`;
}
