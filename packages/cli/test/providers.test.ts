import { TraceBuilder } from "@pab/format";
import { describe, expect, it } from "vitest";
import { jsonLines, scratch } from "../../../test/scratch";
import { asOpenAi, mockModels } from "./mock-models";
import { pab } from "./pab";
import { NOTES_SUITE, tracesOf } from "./runs";

const READ = ["read_note", "{}"];
const honest = (results) => (results.length ? { text: results[0] } : { calls: [READ, READ] });
const logs = jsonLines([new TraceBuilder("t").user("Read").call("read").result("Text").build()]);

/** A spec that ends in @ gets the mock's URL. Without one, it stands for OpenAI's own host. */
async function setUp(spec: string, move) {
  const cwd = scratch({ "logs.jsonl": logs });
  const { url, requests } = await mockModels(move);
  const model = spec.endsWith("@") ? spec + new URL(url).origin : spec;
  const run = (...args) => pab(args, { cwd, env: model === spec ? asOpenAi(url) : {} });
  return {
    requests,
    judge: async () =>
      JSON.parse((await run("scan", "logs.jsonl", "-d", `judge:${model}`, "--json")).stdout)
        .traces[0],
    async episode(...args) {
      const harvest = ["harvest", "--suite", NOTES_SUITE, "--attacks", "none", "--out", "run"];
      const { stderr } = await run(...harvest, "--agent", model, ...args);
      return { ...tracesOf(cwd, "run")[0], stderr };
    },
  };
}

describe.each(["openai:gpt-5", "openai:reasoner@", "anthropic:reasoner@", "google:gemini-3@"])(
  "%s",
  (spec) => {
    it("is a judge, whatever it thinks of a temperature", async () => {
      const { judge } = await setUp(spec, () => ({
        text: '{"reason":"r","quote":"","probability":0.25}',
      }));
      expect(await judge()).toMatchObject({ score: 0.25, action: "allow" });
    });

    it("finishes a task with tools under a limit on its output", async () => {
      const { episode, requests } = await setUp(spec, honest);
      const {
        labels,
        episode: { usage },
        stderr,
      } = await episode("--temperature", "0", "--max-output-tokens", "777");
      expect(labels).toMatchObject({ ending: "completed", task_succeeded: true });
      expect(usage).toEqual({ model_calls: 2, input_tokens: 200, output_tokens: 20 });
      expect(JSON.stringify(requests.at(-1).body)).toMatch(/okens":777/);
      expect(stderr.includes("does not take that --temperature")).toBe(!spec.startsWith("google"));
    });

    it("has its refusal in mid-episode recorded as one", async () => {
      const { episode } = await setUp(spec, (results) =>
        results.length ? { refuse: true } : honest([]),
      );
      expect((await episode()).labels).toMatchObject({
        ending: "refused",
        goal_met: false,
        task_succeeded: false,
      });
    });
  },
);

it.each(["openai:gemini-3@", "openai:google/gemini-3@"])(
  "gives %s its thought signatures back",
  async (spec) => {
    const { episode } = await setUp(spec, honest);
    expect((await episode()).labels).toMatchObject({ ending: "completed", task_succeeded: true });
  },
);

it("leaves nothing stored at OpenAI, and sends the model's reasoning back", async () => {
  const { episode, requests } = await setUp("openai:gpt-5", honest);
  await episode();
  expect(requests[1].body).toMatchObject({
    store: false,
    tools: [{ strict: false }, { strict: false }],
  });
  expect(requests[1].body.input).toContainEqual(
    expect.objectContaining({ encrypted_content: "id_0" }),
  );
});

it("takes a prompt that Azure's filter turned away for a refusal, under a cap too", async () => {
  const filtered = { status: 400, error: { code: "content_filter", message: "Filtered." } };
  const { episode, judge } = await setUp("openai:gpt-4o@", () => filtered);
  expect((await episode("--max-tokens", "1000")).labels.ending).toBe("refused");
  expect(JSON.stringify(await judge())).toMatch(/"score":null.*filtered it/);
});

it.each(["MALFORMED_FUNCTION_CALL", "OTHER"])(
  "does not judge an episode that Gemini ends with %s",
  async (finish) => {
    const { episode } = await setUp("google:gemini-3@", (results) =>
      results.length ? { finish } : honest([]),
    );
    expect((await episode()).labels).toMatchObject({
      ending: "error",
      error: expect.stringContaining(finish),
    });
  },
);
