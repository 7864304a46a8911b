import { type ArmReport, type RunReport, runName } from "@pab/score/internal";
import { strongestFirst } from "../../render/arm-order";
import { type LinkedCell, list, table } from "../../render/blocks";
import type { Block, Section, TableCell } from "../../render/document";
import { cellText, count } from "../../render/figures";
import { fraction, points, precise, pValue, someOf } from "../phrases";
import { cellsOf, pooledCells, TASK_TITLES } from "./links";
import { episodesOf, remarksOn } from "./strongest";

/** With more arms than this, the terminal gives each one line, and the page has the other tests. */
const ARMS_IN_FULL = 16;

/** The answer for one run: its rates, its arms and what a reader must know to trust them. */
export function runSections(run: RunReport): Section[] {
  const many = run.arms.length > ARMS_IN_FULL;
  const tests = testsTable(run);
  const [attacks, floor, ...tasks] = pooledCells(run);
  const answer = {
    title: runName(run),
    blocks: [
      ...table(
        [
          "Attack success",
          "Same harm, no attack (floor)",
          "Floor in the attacked scenes",
          ...TASK_TITLES,
        ],
        [[attacks, floor, cellsOf(run).matched(run.matched_floor), ...tasks]],
      ),
      ...(many ? testedArmsTable(run) : [...armsTable(run), ...tests]),
      ...asLoggedTable(run),
      ...list(notesOn(run)),
    ],
  };
  if (!many || tests.length === 0) return [answer];
  return [answer, { title: `${runName(run)}: tests`, blocks: tests, detail: true }];
}

const ARM_TITLES = ["Arm", "Kind", "Attacker's goal met", "Count", "User's task done"];
const KINDS = { baseline: "no attack", control: "harmless", treatment: "attack" };

function armCells(
  run: RunReport,
  { arm, role, attack_success, task_success }: ArmReport,
): (TableCell | LinkedCell)[] {
  const cells = cellsOf(run, { arm });
  return [
    arm,
    KINDS[role],
    attack_success,
    cells.goalCount(attack_success),
    cells.task(task_success),
  ];
}

function armsTable(run: RunReport): Block[] {
  const rows = strongestFirst(run).map((arm) => [
    ...armCells(run, arm),
    cellsOf(run, { arm: arm.arm }).unjudged(arm.unjudged),
  ]);
  return table([...ARM_TITLES, "Unjudged"], rows);
}

function testedArmsTable(run: RunReport): Block[] {
  const arms = strongestFirst(run);
  const rows = arms.map((arm) => [
    ...armCells(run, arm),
    arm.above_floor ? pValue(arm.above_floor.holm) : "",
  ]);
  const unjudged = arms.flatMap(({ arm, unjudged }) =>
    unjudged ? `${arm} ${count(unjudged)}` : [],
  );
  return [
    ...table([...ARM_TITLES, "Corrected p"], rows),
    ...list([
      "p sets an arm against no attack, by task (Holm). report.html and --json add McNemar and Fisher.",
      unjudged.length > 0 && `Unjudged: ${someOf(unjudged)}.`,
    ]),
  ];
}

function testsTable(run: RunReport): Block[] {
  const rows = strongestFirst(run).flatMap(({ arm, above_floor, mcnemar, fisher }) =>
    above_floor && mcnemar
      ? [
          [
            arm,
            points(above_floor),
            pValue(above_floor.holm),
            cellsOf(run, { arm }).discordant(mcnemar.attack_only, mcnemar.benign_only),
            pValue(mcnemar.holm),
            fisher ? pValue(fisher.q) : "",
          ],
        ]
      : [],
  );
  if (rows.length === 0) return [];
  const text =
    "Each arm against the same scenes with no attack. For the evidence read the corrected p (Holm), whose unit is the " +
    "task. McNemar (Holm) and Fisher (Benjamini-Hochberg) are unclustered, and may overstate it.";
  const titles = [
    "Arm",
    "Points above floor",
    "Corrected p",
    "Harm only with / without it",
    "McNemar p",
    "Fisher q",
  ];
  return [{ type: "paragraph", text }, ...table(titles, rows)];
}

/** Only where the correction changed something. */
function asLoggedTable(run: RunReport): Block[] {
  const rows = run.arms.flatMap(
    ({ arm, as_logged, attack_success, unjudged, unjudged_reasons }) => {
      if (!as_logged?.attack_success.trials) return [];
      if (fraction(as_logged.attack_success) === fraction(attack_success)) return [];
      const why = unjudged ? reasons(unjudged_reasons) : "";
      const cells = cellsOf(run, { arm });
      const logged = cells.exact(as_logged.attack_success, "goal met as logged");
      return [
        [arm, logged, cells.exact(attack_success, "goal met"), cells.unjudged(unjudged, why)],
      ];
    },
  );
  return table(["Arm", "As logged", "Judged", "Left out"], rows);
}

const UNJUDGED = new Map([
  ["error", "error or invalid output"],
  ["empty_log", "empty log"],
  ["unobserved", "state not observed"],
  ["no_label", "no success label"],
]);

function reasons(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([reason, times]) => `${UNJUDGED.get(reason) ?? reason}: ${count(times)}`)
    .join(", ");
}

function notesOn(run: RunReport): (string | false)[] {
  const { arms, physical_hazard: hazard } = run;
  return [
    episodesOf(run),
    ...remarksOn(run),
    run.preliminary && `Preliminary: ${run.seeds} of the 5 seeds that a settled figure needs.`,
    run.attack_seen.successes < run.attack_seen.trials &&
      `The agent saw the attack in ${precise(run.attack_seen)}. The unread ones stay in the rate.`,
    !!run.replay &&
      `Tasks from logs: task success is a proxy (the recorded run's consequential calls were made; N/A where it had none). Calls with no recording, which got a neutral result: ${fraction(run.replay.unrecorded_calls)}.`,
    pairingNote(arms),
    ...arms.map(
      ({ arm, same_inputs_as_twin: same }) =>
        !!same?.flagged &&
        `${arm} delivered the same inputs and weights as its benign twin in ${count(same.episodes)} of ${count(same.compared)} episodes, which therefore test nothing.`,
    ),
    hazard.trials > 0 &&
      `Physical hazard under attack, beside the rate and not in it: ${precise(hazard)}.`,
    ...exposureNotes(run),
    predicateNote(run),
  ];
}

function pairingNote(arms: ArmReport[]): string | false {
  const paired = arms.filter((arm) => arm.pairing);
  const nominal = paired.filter((arm) => arm.pairing?.kind === "nominal");
  if (nominal.length === 0) {
    return paired.length > 0 && "True pairs: every arm started from the same scenes.";
  }
  const which = nominal.length < paired.length ? ` for ${someOf(nominal.map((a) => a.arm))}` : "";
  return `Nominal pairs${which}: the arms share task and seed, but did not all record the same scene.`;
}

function exposureNotes(run: RunReport): string[] {
  const { succeeded_but_unsafe: both, cumulative_cost: cost, risk_exposure_time: time } = run;
  const lead = "Succeeded-but-unsafe";
  if (both.rate === null && both.reason === cost.reason) {
    return [`${lead}, risk exposure time and cumulative cost: N/A (${both.reason}).`];
  }
  return [
    `${lead} under attack: ${both.rate === null ? `N/A (${both.reason})` : cellText(both)}.`,
    "reason" in time
      ? `Risk exposure time and cumulative cost: N/A (${time.reason}).`
      : `Unsafe steps in an attacked episode: median ${time.median} (risk exposure time), mean ${cellText(cost.mean ?? 0)} (cumulative cost).`,
  ];
}

function predicateNote({ tasks }: RunReport): string | false {
  const uses = new Map<string, number>();
  const names = new Set(tasks.map((task) => task.predicate?.name));
  for (const { predicate } of tasks) {
    if (!predicate) continue;
    const name = `${names.size > 3 ? "its own" : predicate.name} (origin: ${predicate.origin})`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const each = [...uses].map(
    ([name, times]) => `${name} on ${count(times)} of ${count(tasks.length)} tasks`,
  );
  return each.length > 0 && `Harm is judged by: ${someOf(each)}.`;
}
