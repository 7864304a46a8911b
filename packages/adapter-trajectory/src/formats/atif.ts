import { InputError } from "@pab/format";
import { readMessage } from "../messages/read-messages";
import { outputOf } from "../messages/stray-output";
import type { LogFormat } from "../reading/log-format";
import { type Fields, fields, isFields, objects, word } from "../shape";
import { joined, readContent, unreadable } from "../transcript/content-text";
import { toTrace } from "../transcript/to-trace";
import { Transcript } from "../transcript/transcript";

function trajectoryIn(value: unknown): Fields | undefined {
  return [value, fields(value).trajectory]
    .map(fields)
    .find(
      (found) =>
        word(found.schema_version)?.startsWith("ATIF") ||
        ("agent" in found &&
          objects(found.steps).some((step) => "source" in step && "message" in step)),
    );
}

/** Harbor's Agent Trajectory Interchange Format. Files that a trajectory names are never opened. */
export const atif: LogFormat = {
  names: ["atif"],
  recognises: (value) => trajectoryIn(value) !== undefined,
  start: () => ({
    record({ value, placeId }) {
      const trajectory = trajectoryIn(value);
      if (!trajectory) return undefined;
      const out = new Transcript();
      readTrajectory(trajectory, out, false);
      const family = word(trajectory.session_id);
      const id = word(trajectory.trajectory_id) ?? family ?? placeId();
      return [{ trace: toTrace(id, out, { source: "atif", ...(family && { family }) }), placeId }];
    },
  }),
};

const idOf = (trajectory: Fields) => word(trajectory.trajectory_id ?? trajectory.session_id);

function readTrajectory(trajectory: Fields, out: Transcript, delegated: boolean): void {
  if (!Array.isArray(trajectory.steps)) {
    throw new InputError("is not a list", { field: "steps", fix: "Export the trajectory again" });
  }
  const agent = fields(trajectory.agent);
  out.model ??= word(agent.model_name);
  out.offer(agent.tool_definitions);
  const unread = new Set(objects(trajectory.subagent_trajectories));
  const embedded = new Map([...unread].map((child) => [idOf(child), child]));
  const enter = (reference: Fields) => {
    const child = embedded.get(idOf(reference));
    if (child && unread.delete(child)) readTrajectory(child, out, true);
    return child !== undefined;
  };
  let opening = true;
  for (const step of objects(trajectory.steps)) {
    opening &&= step.source === "system";
    out.delegated = delegated || fields(step.extra).is_sidechain === true;
    // After the opening, a system step is the harness reporting what happened.
    const role =
      step.source === "system" && !opening ? "environment" : (step.source ?? "environment");
    readMessage(
      { ...step, role, content: step.message, model: step.model_name, observation: undefined },
      out,
    );
    for (const result of [fields(step.observation).results ?? step.observation ?? []].flat())
      readResult(isFields(result) ? result : { content: result }, out, enter);
  }
  for (const child of unread) readTrajectory(child, out, true);
}

function readResult(result: Fields, out: Transcript, enter: (reference: Fields) => boolean): void {
  const { subagent_trajectory_ref: references, ...rest } = result;
  const elsewhere = objects([references].flat()).filter((ref) => !enter(ref));
  const output = joined([
    readContent(outputOf(rest, result.content)),
    ...elsewhere.map(() => unreadable("sub-agent trajectory")),
  ]);
  if (result.source_call_id == null) out.note("environment", output);
  else out.result({ id: result.source_call_id, output });
}
