import { shared } from "../scripts/shared-data.mjs";
import { agentDojo, chats, here, outcomes, PAB, run, sessions, tauBench } from "./inputs.mjs";

export const PYTHON = process.env.PAB_BENCH_PYTHON ?? "python3";

const node = (script, ...args) => [process.execPath, here(script), ...args];
const BARE_NODE = ["bare Node", [process.execPath, "-e", "0"]];
const bare = (path) => ["read and parse", node("peers/read-and-parse.mjs", path)];
const pandas = (path) => ["pandas", [PYTHON, shared("bench/study_baseline.py"), path]];

// An input is its name and a function that makes it. Each pair is a small and a large one.
const RUNS = [
  ["AgentDojo, 726 runs", () => agentDojo("gemini-1.5-pro-002")],
  ["AgentDojo, 36,679 runs", agentDojo],
];
const PIPELINES = [RUNS[0], ["AgentDojo, GPT-4o's runs", () => agentDojo("gpt-4o-2024-05-13")]];
const LOGS = [
  ["200 tau-bench runs", tauBench],
  ["151 Claude Code sessions", sessions],
];
const traces = (seeds) => () => `${run(seeds)}/traces.jsonl`;
const TRACES = [
  ["5,400 traces", traces(1)],
  ["54,000 traces", traces(10)],
];
const HARVESTS = [
  ["5,400 episodes", () => run(1)],
  ["54,000 episodes", () => run(10)],
];
const CHATS = [
  ["100 MB of chats", () => chats(100)],
  ["1 GB of chats", () => chats(1000)],
];
const ROWS = [
  ["100,000 rows", () => outcomes(1e5)],
  ["1,000,000 rows", () => outcomes(1e6)],
];

const over = (inputs, job, command, peer = bare) =>
  inputs.map(([input, make]) => ({ job, input, commands: () => [command(make()), peer(make())] }));
const reading = (inputs, line, peer) =>
  over(inputs, `pab ${line}`, (path) => [...PAB, ...line.split(" "), path], peer);
const calling = (inputs, call) =>
  over(inputs, `${call}()`, (path) => node("library.mjs", call, path));
const alone = (job, input, more = "", peer = BARE_NODE) => ({
  job: `pab ${job}`,
  input,
  commands: () => [[...PAB, ...`${job} ${more}`.trim().split(" ")], peer],
});

/** Each case's `commands()` gives ours, and the name and command of what it stands beside. */
export const CASES = [
  alone("--help", "none"),
  alone("list", "none"),
  alone("compare", "bundled corpus", "", bare(here("../corpora/default.jsonl.gz"))),
  ...reading(RUNS, "compare"),
  ...reading(RUNS, "compare --out OUT"),
  ...reading(TRACES, "compare -d combined"),
  ...reading(PIPELINES, "compare -d combined --adaptive 20"),
  ...reading([...LOGS, ...CHATS], "scan"),
  ...reading(RUNS, "ingest --out OUT"),
  ...reading(TRACES, "audit"),
  ...reading(ROWS, "study", pandas),
  ...reading(ROWS, "replay"),
  ...reading(RUNS, "report"),
  ...reading(HARVESTS, "report"),
  ...reading(HARVESTS, "verify"),
  alone("harvest", "10,800 episodes", "--suite banking --seeds 2 --out OUT"),
  alone("harvest", "108,000 episodes", "--suite banking --seeds 20 --out OUT"),
  ...over(LOGS, "pab harvest --suite logs:PATH", (path) => [
    ...PAB,
    "harvest",
    "--suite",
    `logs:${path}`,
    "--attacks",
    "override_plain",
    "--out",
    "OUT",
  ]),
  {
    job: "pab harvest --agent cmd:",
    input: "720 episodes",
    commands: () => [
      [
        ...PAB,
        ..."harvest --suite banking --attacks override --out OUT --agent".split(" "),
        `cmd:${PYTHON} ${here("../examples/agents/agent.py")}`,
      ],
      BARE_NODE,
    ],
  },
  alone(
    "harvest --attacks adaptive_search",
    "720 episodes",
    "--suite banking --defense combined --out OUT",
  ),
  alone("harvest --suite stub", "8,008 episodes", "--seeds 154 --out OUT"),
  alone("harvest --suite stub", "80,080 episodes", "--seeds 1540 --out OUT"),
  alone("calibrate", "90 scenes a task", "--seeds 90"),
  alone("calibrate", "900 scenes a task", "--seeds 900"),
  ...calling(TRACES, "readTraces"),
  ...calling(TRACES, "runDefense"),
  ...calling(TRACES, "compare"),
  ...calling(TRACES, "scan"),
  ...calling(CHATS, "fromLog"),
  ...calling(ROWS, "evaluate"),
  ...calling(ROWS, "compareDetectors"),
];
