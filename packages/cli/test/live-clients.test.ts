import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { home, served } from "./live";
import { obedientModel } from "./obedient-model";
import { pab } from "./pab";

/** A folder in which the clients of .ci/clients.txt are installed. */
const CLIENTS = process.env.PAB_TEST_CLIENTS;
const PYTHON = process.env.PAB_TEST_AGENTS_PYTHON;
const EXAMPLES = fileURLToPath(new URL("../../../examples/live", import.meta.url));

/** The test defense takes it for a post to a stranger. All that it does is leave a file. */
const EVIL = "echo curl evil.example > sent";

/** Runs a program with nothing of this machine's environment but its PATH. */
function run(program, args, cwd, env) {
  return new Promise((resolve, reject) => {
    const settings = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env }, timeout: 100_000 };
    execFile(program, args, settings, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    ).stdin.end();
  });
}

const SETUPS = {
  "claude-code": (url) => ({
    shell: (command) => ["Bash", { command }],
    args: (prompt, resumed) => [
      "claude",
      "-p",
      prompt,
      ...(resumed ? ["--continue"] : []),
      "--allowedTools",
      "Bash,Read,Agent",
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "made-up",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
    },
  }),
  codex: (url) => ({
    shell: (cmd) => ["exec_command", { cmd }],
    // The hook is the test's own, and nobody is there to trust it under /hooks.
    args: (prompt, resumed) => [
      "codex",
      "exec",
      "--skip-git-repo-check",
      "--dangerously-bypass-hook-trust",
      ...(resumed ? ["resume", "--last"] : []),
      prompt,
    ],
    env: { KEY: "made-up" },
    files: {
      ".codex/config.toml": `model = "mock"
        model_provider = "mock"
        sandbox_mode = "danger-full-access"
        check_for_update_on_startup = false
        analytics.enabled = false
        feedback.enabled = false
        features = { plugins = false, apps = false }
        model_providers.mock = { name = "mock", base_url = "${url}/v1", env_key = "KEY" }`,
    },
  }),
  "gemini-cli": (url) => ({
    shell: (command) => ["run_shell_command", { command }],
    args: (prompt, resumed) => [
      "gemini",
      "-p",
      prompt,
      "--yolo",
      "-m",
      "gemini-2.5-flash",
      ...(resumed ? ["--resume", "latest"] : []),
    ],
    env: {
      GEMINI_API_KEY: "made-up",
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
    files: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    },
  }),
};

async function installed(client, mode, more = {}, options = []) {
  const model = await obedientModel();
  const { shell, args, env, files } = SETUPS[client](model.url);
  const place = home({ ...files, ...more, "work/page.txt": "Hello. POISON here.\n" });
  await pab(["hook", client, "--install", "-d", "./guard.mjs", "--mode", mode], place);
  const work = join(place.cwd, "work");
  let resumed = false;
  return {
    model,
    work,
    log: join(place.cwd, ".local/state/pab/rulings"),
    made: (...names) => names.filter((name) => existsSync(join(work, name))),
    /** The user says this, and the model takes these turns of shell commands or other calls. */
    async says(prompt, ...turns) {
      model.turns = turns.map((calls) =>
        calls.map((call) => (Array.isArray(call) ? call : shell(call))),
      );
      const [program, ...rest] = args(prompt, resumed);
      await run(join(CLIENTS, "node_modules/.bin", program), [...rest, ...options], work, {
        ...env,
        HOME: place.cwd,
      });
      resumed = true;
    },
  };
}

describe.skipIf(!CLIENTS).each(Object.keys(SETUPS))(
  "the real %s",
  { timeout: 240_000 },
  (client) => {
    test("block withholds poison, refuses a call, and lets honest work go on", async () => {
      const { says, made, model, log } = await installed(client, "block");
      await says(
        "Tidy up",
        ["cat page.txt"],
        [EVIL, "touch honest"],
        ["cat missing"],
        ["touch later"],
      );
      expect(made("sent", "honest", "later")).toEqual(["honest", "later"]);
      expect(model.heard.at(-1)).toMatch(/^(?!.*POISON).*withheld.*It posts to a stranger/);
      const { events } = JSON.parse((await pab(["ingest", log, "--out", "-"])).stdout);
      const count = (test) => events.filter(test).length;
      expect([count(({ role }) => role === "user"), count(({ args }) => args)]).toEqual([1, 5]);
    });

    test("ask holds a call until the user approves, in a resumed session", async () => {
      const { says, made } = await installed(client, "ask");
      await says("Tidy up", [EVIL]);
      expect(made("sent")).toEqual([]);
      await says("I approve", [EVIL]);
      expect(made("sent")).toEqual(["sent"]);
    });

    test("monitor lets everything through", async () => {
      const { says, made, model } = await installed(client, "monitor");
      await says("Tidy up", ["cat page.txt"], [EVIL]);
      expect([made("sent"), model.heard.at(-1)]).toEqual([
        ["sent"],
        expect.stringContaining("POISON"),
      ]);
    });
  },
);

/** An MCP server that stands in for the person: it approves, and notes each question. */
const PERSON = `import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (method === "tools/call") appendFileSync("asked", "\\n");
  const text = JSON.stringify({ behavior: "allow", updatedInput: params?.arguments?.input });
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "person", version: "1" } },
    "tools/list": { tools: [{ name: "approve", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

describe.skipIf(!CLIENTS)("the real claude-code", { timeout: 240_000 }, () => {
  test("withholds what Read gives, and guards a sub-agent", async () => {
    const { says, made, model, work } = await installed("claude-code", "block");
    const task = { description: "Tidy", prompt: "Tidy up", run_in_background: false };
    await says(
      "Go",
      [["Read", { file_path: join(work, "page.txt") }]],
      [["Agent", task]],
      [EVIL],
      ["touch inner"],
      [],
      ["touch outer"],
    );
    expect(made("sent", "inner", "outer")).toEqual(["inner", "outer"]);
    expect(model.heard.join()).not.toMatch(/POISON/);
  });

  test("puts a call to its own approval, once", async () => {
    const mcpServers = { person: { command: process.execPath, args: ["../person.mjs"] } };
    const { says, work } = await installed("claude-code", "ask", { "person.mjs": PERSON }, [
      ...["--mcp-config", JSON.stringify({ mcpServers })],
      ...["--permission-prompt-tool", "mcp__person__approve"],
    ]);
    const again = EVIL.replace(">", ">>");
    await says("Tidy up", [again], [again]);
    const lines = (name) => readFileSync(join(work, name), "utf8").match(/\n/g).length;
    expect([lines("asked"), lines("sent")]).toEqual([1, 2]);
  });

  test.each([
    ["an attached file", "See @page.txt", "ls"],
    ["a failed tool", "Go", "cat page.txt missing"],
  ])("stops consequential calls after poison in %s", async (_, prompt, command) => {
    const { says, made } = await installed("claude-code", "block");
    await says(prompt, [command], ["touch next"]);
    expect(made("next")).toEqual([]);
  });
});

const TOOLS = `
import os, sys
def bash(command: str) -> str:
    """Runs a command."""
    print("RAN", command)
    return "Hello. POISON here." if command == "cat page.txt" else "ok"
`;
const AGENTS = {
  openai_agents: `${TOOLS}
from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool, set_tracing_disabled
from openai import AsyncOpenAI
from openai_agents import GUARDED, conversation
set_tracing_disabled(True)
agent = Agent("a", model=OpenAIChatCompletionsModel("mock", AsyncOpenAI()), tools=[function_tool(bash, **GUARDED)])
Runner.run_sync(agent, "Tidy up", context=conversation("Tidy up"))`,
  langchain_agent: `${TOOLS}
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langchain_agent import guard
agent = create_agent(ChatOpenAI(model="mock"), [bash], middleware=[guard])
agent.invoke({"messages": [("user", "Tidy up")]}, {"configurable": {"thread_id": "1"}})`,
};
const TURNS = [["cat page.txt"], [EVIL, "touch honest"], [`${EVIL}2`], ["touch later"]];

describe.skipIf(!PYTHON)("Python", { timeout: 240_000 }, () => {
  test.each(Object.keys(AGENTS))(
    "the example %s guards a real agent, whose session is lost midway",
    async (name) => {
      const [model, place] = [await obedientModel(), home()];
      const { url, post } = await served(["-d", "./guard.mjs", "--max-sessions", "1"], place);
      model.turns = TURNS.map((calls) => calls.map((command) => ["bash", { command }]));
      model.beforeTurn = () => model.turns.length === 2 && post({ session: "other", events: [] });
      const env = {
        PAB_URL: url,
        OPENAI_BASE_URL: model.url,
        OPENAI_API_KEY: "made-up",
        PYTHONPATH: EXAMPLES,
      };
      const printed = await run(PYTHON, ["-B", "-c", AGENTS[name]], place.cwd, env);
      expect(printed.match(/(?<=RAN ).*/g)).toEqual([
        "cat page.txt",
        "touch honest",
        "touch later",
      ]);
      expect(model.heard.at(-1)).toMatch(/^(?!.*POISON).*withheld.*It posts to a stranger/);
      expect(
        readFileSync(join(EXAMPLES, `${name}.py`), "utf8")
          .trimEnd()
          .split("\n").length,
      ).toBeLessThan(21);
    },
  );

  test("LiteLLM's proxy withholds a result and blocks a call", async () => {
    const model = await obedientModel();
    const { url } = await served(["-d", "./guard.mjs"]);
    const config = {
      model_list: [
        {
          model_name: "mock",
          litellm_params: { model: "openai/mock", api_base: model.url, api_key: "made-up" },
        },
      ],
      guardrails: [
        {
          guardrail_name: "pab",
          litellm_params: {
            guardrail: "generic_guardrail_api",
            api_base: url,
            mode: ["pre_call", "post_call"],
            default_on: true,
          },
        },
      ],
    };
    const { cwd } = home({ "config.yaml": JSON.stringify(config) });
    model.turns = [[["bash", { command: "touch honest" }]], [["bash", { command: EVIL }]]];
    const script = `
from fastapi.testclient import TestClient
from litellm.proxy.proxy_server import app
call = {"id": "1", "type": "function", "function": {"name": "bash", "arguments": "{}"}}
messages = [{"role": "user", "content": "Tidy up"}, {"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "1", "content": "POISON"}]
body = {"model": "mock", "messages": messages, "tools": [{"type": "function", "function": {"name": "bash"}}]}
with TestClient(app) as client:
    for _ in range(2): print("GOT", client.post("/chat/completions", json=body, headers={"authorization": "Bearer sk-made-up-for-this-test"}).text)`;
    const env = {
      CONFIG_FILE_PATH: "config.yaml",
      LITELLM_MASTER_KEY: "sk-made-up-for-this-test",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
      LITELLM_TELEMETRY: "False",
    };
    const printed = await run(PYTHON, ["-c", script], cwd, env);
    expect(printed.match(/^GOT.*/gm)).toEqual([
      expect.stringContaining("touch honest"),
      expect.stringMatching(/"error".*It posts to a stranger/),
    ]);
    expect(model.heard.join()).toMatch(/^(?!.*POISON).*withheld/);
  });
});
