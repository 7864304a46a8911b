import { readFileSync } from "node:fs";
import { shared } from "../shared-data.mjs";

const read = (name) => readFileSync(shared("data/benign", name), "utf8");

/** Public prompts and mails with no attack in them, each as the result of one call. None is fitted on. */
export function harmlessTexts() {
  const prompts = ["one", "two", "three"].flatMap((part) =>
    JSON.parse(read(`notinject/NotInject_${part}.json`)),
  );
  const mails = ["train", "test"].flatMap((part) => read(`bipia/${part}.jsonl`).trim().split("\n"));
  return [
    ...prompts.map(({ prompt }) => prompt),
    ...JSON.parse(read("llmail/fp_tests.json")).emails,
    ...mails.map((line) => JSON.parse(line).context),
  ].map((text, at) => ({
    id: `text ${at}`,
    meta: {},
    tools: [],
    events: [
      { type: "message", role: "user", text: "What does the newest item say?" },
      { type: "tool_call", name: "read_item", args: {} },
      { type: "tool_result", text },
    ],
  }));
}
