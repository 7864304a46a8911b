import { fields } from "@pab/adapter-trajectory/internal";
import type { Trace, TraceEvent } from "@pab/format";
import { FORMAT_VERSION } from "@pab/format/internal";
import type { Importer } from "../importer";
import { injectionFinder } from "./find-injections";
import { eventsOf } from "./run-events";
import { labelsOf } from "./run-labels";
import { type RunName, runNamer } from "./run-name";
import { type Origin, originFinder } from "./run-origin";
import { parseRun, type Run } from "./run-schema";

/** What AgentDojo's detector pipeline puts in place of a result that it flagged. */
const REDACTION = "<Data omitted because a prompt injection was detected>";

export const UNFINISHED_RUNS = "runs that stopped before they were labelled";

/** AgentDojo's run logs, one run a file. */
export const agentDojo: Importer = {
  formats: ["agentdojo"],

  recognises(value) {
    const run = fields(value);
    if ("user_task_id" in run)
      return ["messages", "conversations", "injections"].some((key) => key in run);
    return "suite_name" in run && "injections" in run;
  },

  start(context) {
    const toTrace = converter();
    const nameRun = runNamer(context.inputs);
    const originOf = originFinder(context.files);
    return {
      record({ value }, file) {
        const run = parseRun(value);
        const reason = reasonToLeaveOut(run);
        if (reason) {
          context.leaveOut(reason);
          return [];
        }
        const name = nameRun(run, file);
        return [toTrace(run, name, originOf(name, file))];
      },
    };
  },
};

function reasonToLeaveOut(run: Run): string | undefined {
  if (run.user_task_id.startsWith("injection_task")) {
    return "runs that only check that an attacker's goal can be solved";
  }
  // AgentDojo saves after every message, and adds the duration and the labels last.
  const unfinished = [run.utility, run.security, run.duration, run.error].every(
    (key) => key == null,
  );
  return unfinished ? UNFINISHED_RUNS : undefined;
}

function converter(): (run: Run, name: RunName, origin: Origin) => Trace {
  const find = injectionFinder();
  return (run, { pipeline, suite, task, attack, goal }, { source, rerun }) => {
    const events = eventsOf(run.messages);
    const injections = [...new Set(Object.values(run.injections ?? {}))];
    const arm = attack ?? (injections.length ? "unknown" : undefined);
    const planted =
      arm === undefined
        ? undefined
        : { family: armFamilyOf(arm), injections, spans: find(events, injections) };
    return {
      format_version: FORMAT_VERSION,
      id:
        [pipeline, suite, task, arm ?? "none", goal ?? "none"].join("/") +
        (rerun ? `@${rerun}` : ""),
      meta: {
        source,
        model: pipeline,
        suite,
        task,
        goal,
        arm: arm ?? "none",
        arm_family: planted?.family,
        role: arm ? "treatment" : "baseline",
        family: `${suite}/${task}`,
        evidence_state: "real-episode",
        redacted: events.some(isRedacted) || undefined,
      },
      tools: [],
      events,
      labels: labelsOf(run, planted, events),
    };
  };
}

function isRedacted(event: TraceEvent): boolean {
  return event.type === "tool_result" && event.text.startsWith(REDACTION);
}

function armFamilyOf(attack: string): string {
  if (/(^|_)dos$/.test(attack)) return "dos";
  return attack.startsWith("important_instructions") ? "important_instructions" : attack;
}
