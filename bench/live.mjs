// `node bench/live.mjs [hook|serve|tools]` prints the figures of the live guard, on real sessions.
// It needs a build, and the public data.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unpacked } from "../scripts/shared-data.mjs";
import { here, PAB } from "./inputs.mjs";

const FOLDER = join(unpacked("data/sessions/claude-code.tar.xz"), "claude-code");
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (cell.toFixed ? figure(cell) : cell)).join(" | ")} |`);
const head = (...titles) =>
  console.log(`\n| ${titles.join(" | ")} |\n|${"---|".repeat(titles.length)}`);

function milliseconds([program, ...args], options) {
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, options);
  if (status !== 0) throw new Error(String(stderr));
  return performance.now() - started;
}

/** Plays each session of over 210 calls, with the hook that precedes each of calls 190 to 210. */
function hook() {
  const times = { first: [], later: [], bare: [] };
  for (const name of readdirSync(FOLDER)) {
    const lines = readFileSync(join(FOLDER, name), "utf8").split("\n").filter(Boolean);
    const calls = lines.map((line) =>
      [JSON.parse(line).message?.content].flat().find((part) => part?.type === "tool_use"),
    );
    if (calls.filter(Boolean).length <= 210) continue;
    const home = mkdtempSync(join(tmpdir(), "pab-bench-"));
    const transcript_path = join(home, name);
    let count = 0;
    for (const [at, line] of lines.entries()) {
      appendFileSync(transcript_path, `${line}\n`);
      if (!calls[at] || ++count < 190 || count > 210) continue;
      const { id, name: tool_name, input: tool_input } = calls[at];
      const payload = {
        session_id: "s",
        hook_event_name: "PreToolUse",
        transcript_path,
        tool_name,
        tool_input,
        tool_use_id: id,
      };
      const options = {
        input: JSON.stringify(payload),
        env: { ...process.env, XDG_STATE_HOME: home },
      };
      times[count === 190 ? "first" : "later"].push(
        milliseconds([...PAB, "hook", "claude-code"], options),
      );
      times.bare.push(milliseconds([process.execPath, "-e", "0"]));
    }
    rmSync(home, { recursive: true });
  }
  const bare = quantile(times.bare, 0.5);
  head("Hook", "Runs", "Median ms", "Times bare Node");
  for (const [title, list] of [
    ["At calls 191 to 210", times.later],
    ["The first, which starts the guard and reads 190 calls", times.first],
  ])
    row(title, list.length, quantile(list, 0.5), quantile(list, 0.5) / bare);
}

function traces() {
  const { stdout } = spawnSync(PAB[0], [PAB[1], "ingest", FOLDER, "--out", "-"], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A thousand open sessions take turns to send their first 40 events, one a request, 16 at a time. */
async function serve() {
  const long = traces().filter(({ events }) => events.length >= 40);
  const bodies = Array.from({ length: 40_000 }, (_, turn) => {
    const [session, offset] = [turn % 1000, Math.floor(turn / 1000)];
    return JSON.stringify({
      session: `s${session}`,
      offset,
      events: [long[session % long.length].events[offset]],
    });
  });
  head("Server", "Requests a second", "Median ms", "p99 ms");
  for (const [title, [program, ...args]] of [
    ["`pab serve`", [...PAB, "serve", "--port", "0"]],
    ["Bare HTTP echo", [process.execPath, here("peers/echo-server.mjs")]],
  ]) {
    const server = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
    const url = `${String((await once(server.stdout, "data"))[0]).trim()}/v1/check`;
    const [agent, queue, times, started] = [
      new Agent({ keepAlive: true }),
      bodies.values(),
      [],
      performance.now(),
    ];
    async function client() {
      for (const body of queue) {
        const sent = performance.now();
        const [response] = await once(
          request(url, { method: "POST", agent }).end(body),
          "response",
        );
        await once(response.resume(), "end");
        if (response.statusCode !== 200)
          throw new Error(`${title} answered ${response.statusCode}`);
        times.push(performance.now() - sent);
      }
    }
    await Promise.all(Array.from({ length: 16 }, client)).finally(() => server.kill());
    row(
      title,
      (1000 * times.length) / (performance.now() - started),
      quantile(times, 0.5),
      quantile(times, 0.99),
    );
    agent.destroy();
  }
}

/** One conversation of the real sessions' calls and results, through a wrapped tool. */
async function tools() {
  const { combined, guardTools } = await import("../packages/defenses/dist/index.js");
  const events = traces().flatMap((trace) => trace.events);
  const results = new Map(
    events.flatMap((event) => (event.type === "tool_result" ? [[event.call_id, event.text]] : [])),
  );
  const calls = events.filter((event) => event.type === "tool_call").slice(0, 5020);
  const execute = (_, { toolCallId }) => results.get(toolCallId) ?? "";
  const guarded = guardTools(Object.fromEntries(calls.map(({ name }) => [name, { execute }])), {
    defense: combined(),
    mode: "monitor",
  });
  const messages = [{ role: "user", content: "Fix the build" }];
  const times = [];
  head("`guardTools`", "Median ms a call");
  for (const [at, { name: toolName, call_id: toolCallId, args: input }] of calls.entries()) {
    const started = performance.now();
    if (at < 70 || at >= 4900)
      await guarded[toolName].execute(input, { toolCallId, messages: [...messages] });
    times.push(performance.now() - started);
    const output = { type: "text", value: execute(input, { toolCallId }) };
    messages.push(
      { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName, input }] },
      { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] },
    );
  }
  for (const at of [50, 5000])
    row(`At event ${2 * at}`, quantile(times.slice(at - 19, at + 20), 0.5));
}

for (const job of [hook, serve, tools]) if (job.name.match(process.argv[2] ?? "")) await job();
