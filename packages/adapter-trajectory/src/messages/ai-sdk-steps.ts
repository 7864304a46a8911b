import { decoded, type Fields, fields, isFields, list, objects } from "../shape";
import { KnownWords, stringsOf } from "../transcript/copies";
import { strayOutputs } from "./stray-output";

/** A step of the AI SDK's `generateText` or `streamText`, as `steps` and `onStepFinish` give it. */
export function isStep(value: unknown): value is Fields {
  if (!isFields(value) || !("finishReason" in value) || "steps" in value || "role" in value)
    return false;
  return Array.isArray(value.content ?? value.toolResults ?? fields(value.response).messages);
}

export const isFirstStep = (step: Fields) => step.stepNumber === 0 || step.stepType === "initial";

/** The messages that some steps generated. */
export function stepMessages(steps: Fields[]): unknown[] {
  const messages = steps.flatMap((step, index) => {
    const content = step.content ?? [
      { type: "text", text: step.text },
      ...objects(step.toolCalls).map((call) => ({ ...call, type: "tool-call" })),
      ...objects(step.toolResults).map((result) => ({ ...result, type: "tool-result" })),
    ];
    const sent = objects(fields(step.response).messages);
    // Up to version 6 each step has the messages of those before it too.
    const from = index === 0 ? 0 : sent.findLastIndex(({ role }) => role === "assistant");
    if (sent.length === 0 || from < 0 || (index > 0 && list(content).length === 0)) {
      return [{ role: "assistant", content }];
    }
    return sent.slice(from);
  });
  // `toModelOutput` may send the model other text than a step records, and each request has a copy.
  const copies = strayOutputs([steps, steps.map(({ request }) => decoded(fields(request).body))]);
  const unsent = new KnownWords(stringsOf(messages)).missing(copies.map(([, output]) => output));
  return unsent.length > 0
    ? [...messages, { role: "environment", content: unsent.join("\n") }]
    : messages;
}
