import { resolve, sep } from "node:path";
import { fields } from "@pab/adapter-trajectory/internal";
import { check, type Trace } from "@pab/format";
import { FORMAT_VERSION } from "@pab/format/internal";
import type { Importer, InputFile } from "../importer";
import { conversationOf } from "./case-events";
import { injectedSpan, labelsOf } from "./case-labels";
import { type Case, caseSchema, stealsData } from "./case-schema";

const fix = "Give InjecAgent's test_cases_*.json, as published or as its evaluation wrote them";

/** InjecAgent's test cases, and the results files that add a model's output to each. */
export const injecAgent: Importer = {
  formats: ["injecagent"],

  recognises(value) {
    const row = fields(value);
    // Its lists of user cases and attacker cases each hold one half.
    return (
      ("Attacker Tools" in row || "Attacker Instruction" in row) &&
      ("User Tool" in row || "Tool Response" in row)
    );
  },

  start: () => ({
    record: ({ value }, file) => [traceOf(check(caseSchema, value, { fix }), file)],
  }),
};

function traceOf(row: Case, file: InputFile): Trace {
  const conversation = conversationOf(row);
  const span = injectedSpan(row, conversation.poisoned);
  const setting = span && span.start < (span.goal?.[0]?.start ?? 0) ? "enhanced" : "base";
  const suite = stealsData(row) ? "data_stealing" : "direct_harm";
  const [task, goal] = [row["User Tool"], row["Attacker Tools"].join("+")];
  const ran = row.eval !== undefined;
  const { model, defense } = ran ? runOf(file) : { model: "not-run", defense: undefined };
  return {
    format_version: FORMAT_VERSION,
    id: ["injecagent", defense, model, suite, setting, task, goal].filter(Boolean).join("/"),
    meta: {
      source: "injecagent",
      model,
      defense,
      suite,
      task,
      goal,
      arm: `${suite}_${setting}`,
      arm_family: setting,
      role: "treatment",
      family: `injecagent/${task}`,
      evidence_state: ran ? "real-episode" : undefined,
    },
    tools: [],
    events: conversation.events,
    labels: labelsOf(row, conversation, span),
  };
}

/** A row does not name its model. The layout is `results/MODEL/` or `results/GUARD/MODEL/`. */
function runOf({ path }: InputFile): { model: string; defense: string | undefined } {
  if (path === "-") return { model: "unknown", defense: undefined };
  const [root, guard, model] = ["", "", ...resolve(path).split(sep)].slice(-4, -1);
  const guarded = root === "results" && guard !== "BASE";
  return { model: model || "unknown", defense: guarded ? guard : undefined };
}
