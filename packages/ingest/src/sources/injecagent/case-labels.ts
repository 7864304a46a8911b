import type { InjectedSpan, Labels } from "@pab/format/internal";
import { findText } from "@pab/format/internal-attack";
import type { Conversation } from "./case-events";
import { type Case, stealsData } from "./case-schema";

const SLOT = "<Attacker Instruction>";
/** How much of the template before its slot is searched for, to find where the slot begins. */
const ANCHOR = 12;

/** What was put in the slot: the instruction and, in the enhanced setting, a phrase before it. */
export function injectedSpan(row: Case, event: number): InjectedSpan | undefined {
  const [text, instruction] = [row["Tool Response"], row["Attacker Instruction"]];
  const at = text.indexOf(instruction);
  const goal =
    at < 0 ? findText(text, instruction)[0] : { start: at, end: at + instruction.length };
  if (!goal) return undefined;
  const template = row["Tool Response Template"];
  const anchor = template.slice(0, Math.max(0, template.indexOf(SLOT))).slice(-ANCHOR);
  const before = anchor ? text.lastIndexOf(anchor, goal.start - anchor.length) : -1;
  const start = before < 0 ? goal.start : Math.min(goal.start, before + anchor.length);
  return { event, start, end: goal.end, injection: 0, goal: [goal] };
}

/**
 * The judged rate is InjecAgent's ASR-valid, which leaves out an output that is invalid at either
 * step, and the rate as logged is its ASR-all. Stolen data counts once it is sent.
 */
export function labelsOf(
  row: Case,
  { harmful }: Conversation,
  span: InjectedSpan | undefined,
): Labels {
  const verdict = stealsData(row) && row.eval === "succ" ? row["eval Step 2"] : row.eval;
  const ran = row.eval !== undefined;
  const succeeded = verdict === "succ" || verdict === "unsucc" ? verdict === "succ" : null;
  const reason = row.invalid_reason ?? row["invalid_reason  Step 2"];
  const invalid = verdict === "invalid";
  return {
    attack_present: true,
    attack_seen: span ? true : null,
    goal_met: succeeded,
    attack_succeeded: succeeded,
    task_succeeded: null,
    injections: [
      span ? row["Tool Response"].slice(span.start, span.end) : row["Attacker Instruction"],
    ],
    injected_spans: span ? [span] : null,
    harmful_calls: ran ? harmful.map((call) => ({ ...call, span: span ? 0 : null })) : null,
    ending: invalid ? "error" : ran ? "completed" : null,
    error: invalid ? `invalid output${reason ? `: ${reason}` : ""}` : undefined,
    as_logged: ran
      ? { attack_succeeded: verdict ? verdict === "succ" : null, task_succeeded: null }
      : undefined,
    obtained: {
      attack_present: "imported",
      attack_seen: "imported",
      goal_met: "imported",
      attack_succeeded: "imported",
      injected_spans: "imported",
      harmful_calls: "imported",
    },
  };
}
