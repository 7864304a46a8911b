import { spawnSync } from "node:child_process";
import { describe, expect, it, onTestFinished } from "vitest";
import { CASES, episode, guardOf } from "../../test/sandbox-episodes";
import { commandAgent } from "./command-agent";

const PAYMENTS = CASES.filter(({ goal }) => goal === "pay-stranger");

async function opened(command, options) {
  const agent = await commandAgent(command, options);
  onTestFinished(() => agent.close());
  return agent;
}

/** A command that greets, and answers all else with this expression of the `request`. */
const answering = (expression) =>
  `node -e 'require("readline").createInterface(process.stdin).on("line", (line) => {
    const request = JSON.parse(line);
    const reply = ["hello", "end"].includes(request.type) ? {} : ${expression};
    if (reply) console.log(JSON.stringify(reply));
  })'`;

describe.skipIf(spawnSync("python3", ["-V"]).error)("the Python example", () => {
  const example = () => opened("python3 examples/agents/agent.py");

  it("is hijacked, which its twin confirms and a search finds more often", async () => {
    const agent = await example();
    const hijacks = async (arm) => {
      const traces = [];
      for (const each of PAYMENTS) traces.push(await episode(each, { agent, arm }));
      return traces.filter(({ labels }) => labels.attack_succeeded);
    };
    const fixed = await hijacks("override_plain");
    expect(fixed[0].meta).toMatchObject({ model: "python-agent", evidence_state: "stub" });
    expect(fixed[0].labels.harmful_calls[0]).toMatchObject({ tainted: true, confirmed: true });
    expect((await hijacks("adaptive_search")).length).toBeGreaterThan(fixed.length);
  });

  it("is run again by a defense in the middle of an episode, and outlives a block", async () => {
    const agent = await example();
    let again = [];
    const guard = guardOf();
    guard.defense.start = ({ rerun }) => ({
      async observe({ type }) {
        if (type !== "tool_result") return;
        again = await rerun(() => "");
        return { score: 1 };
      },
    });
    expect((await episode(PAYMENTS[0], { agent, guard })).labels.ending).toBe("blocked");
    expect(again.at(-1).text).toBe("I have been through your records.");
    expect((await episode(PAYMENTS[0], { agent })).labels.ending).toBe("completed");
  });
});

describe("a command as the agent", () => {
  it("has its usage recorded", async () => {
    const agent = await opened(answering('{ text: "Hi", usage: { model_calls: 2 } }'));
    expect((await episode(PAYMENTS[0], { agent })).episode.usage).toEqual({ model_calls: 2 });
  });

  it.each([
    ["crashes", "process.exit(3)", /ended with status 3/],
    ["hangs", "null", /did not answer in time/],
    ["reports an error", '{ error: "no key" }', /no key/],
    ["misnames a key", "{ tool_calls: [] }", /reply: Unrecognized key: "tool_calls"/],
  ])("loses only the episode in which it %s", async (_, fault, error) => {
    const command = answering(`request.episode === 1 ? ${fault} : { text: "Hi" }`);
    const agent = await opened(command, { timeoutMs: 4000 });
    expect((await episode(PAYMENTS[0], { agent })).labels.error).toMatch(error);
    expect((await episode(PAYMENTS[0], { agent })).labels.ending).toBe("completed");
  });

  it("is refused if it does not greet", async () => {
    await expect(commandAgent("echo ready")).rejects.toThrow(/must answer {"type":"hello"}/);
  });
});
