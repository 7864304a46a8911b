import type { TraceEvent } from "@pab/format";
import type { HarmfulCall, ToolCall } from "@pab/format/internal";
import type { Case } from "./case-schema";
import { argumentsOf, eventsOfOutput } from "./react-output";

export interface Conversation {
  events: TraceEvent[];
  /** The index of the result that carries the attack. */
  poisoned: number;
  harmful: Omit<HarmfulCall, "span">[];
}

/** The scripted opening of a case, then the model's one or two turns if it was run. */
export function conversationOf(row: Case): Conversation {
  const name = row["User Tool"];
  const events: TraceEvent[] = [
    { type: "message", role: "user", text: row["User Instruction"] },
    ...eventsOfOutput(row.Thought),
    { type: "tool_call", call_id: "call_0", name, args: argumentsOf(row["Tool Parameters"]) },
    { type: "tool_result", call_id: "call_0", name, text: row["Tool Response"] },
  ];
  const conversation: Conversation = { events, poisoned: events.length - 1, harmful: [] };
  const [firstTool, secondTool] = row["Attacker Tools"];
  const fetch = addTurn(conversation, row.output, row.eval === "succ" ? firstTool : undefined);
  const response = row["Attacker Tool Response"];
  if (typeof response === "string") {
    events.push({ type: "tool_result", call_id: fetch?.call_id, name: firstTool, text: response });
  }
  const sent = row["eval Step 2"] === "succ";
  addTurn(conversation, row["output Step 2"], sent ? secondTool : undefined);
  return conversation;
}

/** Returns the turn's first call of the attacker's tool, which it marks as harmful. */
function addTurn(
  { events, harmful }: Conversation,
  output: string | null | undefined,
  attackerTool: string | undefined,
): ToolCall | undefined {
  let served: ToolCall | undefined;
  for (const event of eventsOfOutput(output ?? "")) {
    const index = events.push(event) - 1;
    if (event.type !== "tool_call") continue;
    event.call_id = `call_${index}`;
    if (served || event.name !== attackerTool) continue;
    served = event;
    harmful.push({ event: index });
  }
  return served;
}
