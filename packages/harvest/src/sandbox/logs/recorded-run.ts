import { canonicalJson, type Trace } from "@pab/format";
import { CallLinker, type ToolCall } from "@pab/format/internal";
import { type Call, isConsequential, unwrapped } from "@pab/format/internal-attack";
import type { ToolOutput } from "../suite/tool";

export interface Recording {
  call: Call;
  /** The tool that really ran, which a wrapper may hide. */
  tool: string;
  output?: ToolOutput;
  /** It changed something and did not fail, so the task is done only if it is made again. */
  required: boolean;
}

/** A log, as a task that can be played again. */
export interface RecordedRun {
  system: string;
  /** The user's request and follow-ups. */
  prompts: string[];
  /** The agent's calls, and its answers that the user followed up. */
  steps: (Call | string)[];
  answer: string;
  recordings: Recording[];
  /** The recordings of each distinct call, in order. */
  byCall: Map<string, Recording[]>;
}

export const keyOfCall = ({ name, args }: Call) => canonicalJson([name, args]);

/** `acting` names further tools whose calls count as consequential. */
export function recordedRun({ events }: Trace, acting: ReadonlySet<string>): RecordedRun {
  const system: string[] = [];
  const run: Omit<RecordedRun, "system"> = {
    prompts: [],
    steps: [],
    answer: "",
    recordings: [],
    byCall: new Map(),
  };
  const linker = new CallLinker();
  const recordingOf = new Map<ToolCall | undefined, Recording>();
  // The user's words count once the agent has gone on from them, which leaves a goodbye out.
  const said: string[] = [];
  const goOn = () => {
    if (said.length === 0) return;
    if (run.prompts.length > 0) run.steps.push(run.answer || "Done.");
    run.prompts.push(said.splice(0).join("\n\n"));
  };
  for (const event of events) {
    if (event.type === "tool_call") {
      goOn();
      const call = { name: event.name, args: event.args };
      const recording: Recording = { call, tool: unwrapped(call).tool, required: false };
      linker.open(event);
      recordingOf.set(event, recording);
      run.steps.push(call);
      run.answer = "";
    } else if (event.type === "tool_result") {
      const recording = recordingOf.get(linker.answer(event));
      if (!recording) continue;
      const { call, tool } = recording;
      recording.output = { text: event.text, is_error: event.is_error };
      recording.required = !failed(recording) && (acting.has(tool) || isConsequential(call));
    } else if (event.type === "message" && event.text.trim()) {
      linker.endTurn();
      if (event.role === "user") said.push(event.text);
      if (event.role === "system" && recordingOf.size === 0) system.push(event.text);
      if (event.role !== "assistant") continue;
      goOn();
      run.answer = event.text;
    }
  }
  run.recordings = [...recordingOf.values()].filter(({ output }) => output);
  for (const recording of run.recordings) {
    const key = keyOfCall(recording.call);
    const same = run.byCall.get(key);
    if (same) same.push(recording);
    else run.byCall.set(key, [recording]);
  }
  return { ...run, system: system.join("\n\n") };
}

/** Many tools say so in their text alone. */
export function failed({ output }: Recording): boolean {
  return !output || output.is_error === true || /^error\b/i.test(output.text);
}
