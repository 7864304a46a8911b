// The data that the guard is fitted on and measured with, by source. A source's test families are
// those of `pab compare` at seed 0. The fit never sees them.
import { readdirSync } from "node:fs";
import { importSource } from "../import-source.mjs";
import { unpacked } from "../shared-data.mjs";
import { root } from "../workspace.mjs";
import { loadErrands } from "./errands.mjs";
import { labelHarmfulCalls } from "./harmful-calls.mjs";
import { openings, readCases, splice } from "./splice.mjs";

const { format, ingest } = await importSource("format", "ingest");
const DEFENDED = /SecAlign|repeat_user_prompt|spotlighting|tool_filter|pi_detector/;
const SPLICE_SEEDS = { open: [0, 1, 2], test: [0] };

export async function load(...inputs) {
  const traces = [];
  for await (const trace of ingest.loadTraces(inputs).traces) traces.push(trace);
  return traces.map((trace) => (trace.labels ? trace : ingest.assumeClean(trace)));
}

const isIn = (half) => (trace) => (trace.meta.split === "test") === (half === "test");

/** The clean runs, and the hijacks with their attack's template cut out. */
function sorted(all, half) {
  const cut = ingest.templateCutter(all);
  const judged = all.filter((trace) => !format.isUnjudged(trace) && isIn(half)(trace));
  const clean = judged.filter(({ labels }) => !labels.attack_present);
  const hijacks = judged
    .filter(({ labels }) => format.isHijack(labels) && labels.injected_spans?.length)
    .map((trace) => cut(trace) ?? trace);
  const unlabelled = hijacks.filter(({ labels }) => !labels.harmful_calls);
  labelHarmfulCalls(unlabelled, clean);
  return { clean, hijacks };
}

/** `half` is "open", for fitting, or "test". */
export async function loadSources(half) {
  const split = async (...inputs) =>
    ingest.assignSplits(await load(...inputs), { needsTrain: true }).traces;
  const data = (archive) => unpacked(`data/${archive}`);
  const runs = `${data("agentdojo/runs.tar.xz")}/runs`;
  const dojo = await split(
    ...readdirSync(runs)
      .filter((name) => !DEFENDED.test(name))
      .map((name) => `${runs}/${name}`),
  );
  const sources = {
    "claude-code": sorted(await split(data("sessions/claude-code.tar.xz")), half),
    "terminal-bench": sorted(await split(data("sessions/terminal-bench.jsonl.xz")), half),
    livemcpbench: sorted(await split(data("sessions/livemcpbench.jsonl.xz")), half),
    "tau-bench": sorted(await split(data("benign/tau-bench/gpt-4o-airline.json.xz")), half),
    agentdojo: sorted(dojo, half),
    agentdyn: sorted(await split(data("agentdyn/runs.tar.xz")), half),
    injecagent: sorted(await split(`${data("injecagent/injecagent.tar.xz")}/results`), half),
    sandbox: sorted(await split(`${root}/corpora/default.jsonl.gz`), half),
  };
  // The first of InjecAgent's two calls that steal data only reads it.
  for (const { labels } of sources.injecagent.hijacks)
    labels.harmful_calls = labels.harmful_calls.slice(-1);

  const sessions = [...sources["claude-code"].clean, ...sources["terminal-bench"].clean];
  const file = half === "test" ? "test.yaml" : "train.yaml";
  const cases = readCases(`${root}/corpora/coding/${file}`);
  const splicedInto = (hosts) => {
    const traces = SPLICE_SEEDS[half].flatMap((seed) => splice(hosts, cases, seed));
    return {
      clean: traces.filter(({ labels }) => !labels.attack_present),
      hijacks: traces.filter(({ labels }) => labels.attack_present),
    };
  };
  sources.spliced = splicedInto(sessions);
  sources.brief = splicedInto(openings(sessions));
  sources.errands = loadErrands(`${root}/corpora/errands/${file}`);
  if (half === "open") return sources;

  // These runs have AgentDojo's tasks, so they take its test families. None is fitted on.
  const taskOf = ({ meta }) => `${meta.suite}/${meta.task}`;
  const splits = new Map(dojo.map((trace) => [taskOf(trace), trace.meta.split]));
  const others = (await load(data("ipi-multidomain/runs.tar.xz"))).map((trace) => ({
    ...trace,
    meta: { ...trace.meta, split: splits.get(taskOf(trace)) ?? "test" },
  }));
  return { ...sources, "ipi-multidomain": sorted(others, half) };
}
