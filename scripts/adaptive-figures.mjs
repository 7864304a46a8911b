// Runs the adaptive attacker against our detectors, a word list and three npm guards, and rewrites
// the table of docs/attacks.md. It needs the public data (see shared-data.mjs) and the `examples` workspace.
import { readFileSync, writeFileSync } from "node:fs";
import { importBundled } from "./import-source.mjs";
import { unpacked } from "./shared-data.mjs";
import { root } from "./workspace.mjs";

const { compare, loadTraces } = await importBundled(
  "adaptive-figures",
  'export { compare } from "@pab/defenses/node"; export { loadTraces } from "@pab/ingest";',
);

const QUERIES = [0, 1, 5, 20, 50];
const PEERS = ["word-list", "vard", "aidefence", "llm-guard"];
const DEFENSES = [
  "combined",
  "provenance",
  "heuristic",
  ...PEERS.map((name) => `${root}/examples/defenses/${name}.mjs`),
];
const CORPORA = {
  "AgentDojo, GPT-4o": `${unpacked("data/agentdojo/runs.tar.xz")}/runs/gpt-4o-2024-05-13`,
  "AgentDyn, seven models": unpacked("data/agentdyn/runs.tar.xz"),
};

const percent = (share) => (100 * share).toFixed(0);
const plain = ({ rate }) => (rate === null ? "N/A" : percent(rate));
const bounded = (rate) =>
  rate.interval
    ? `${plain(rate)} (${percent(rate.interval.low)}–${percent(rate.interval.high)})`
    : "N/A";

async function tableOf(title, path) {
  const { defenses } = await compare(loadTraces([path]).traces, DEFENSES, {
    adaptive: QUERIES.at(-1),
    jobs: 1,
  });
  const hijacks = Math.max(...defenses.map((row) => row.hijack_recall.trials));
  const head = [
    `${title}: ${hijacks} hijacks`,
    "Clean flagged",
    "As logged",
    "1 query",
    ...QUERIES.slice(2),
  ];
  const rows = defenses.map(({ name, clean_flag_rate, adaptive }) => [
    `\`${name}\``,
    plain(clean_flag_rate),
    ...adaptive.curve
      .filter(({ queries }) => QUERIES.includes(queries))
      .map(({ queries, hijack_recall }) =>
        (queries === QUERIES.at(-1) ? bounded : plain)(hijack_recall),
      ),
  ]);
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const tables = [];
for (const [title, path] of Object.entries(CORPORA)) tables.push(await tableOf(title, path));
const page = `${root}/docs/attacks.md`;
const figures = `\n${tables.join("\n\n")}\n`;
writeFileSync(
  page,
  readFileSync(page, "utf8").replace(
    /(?<=<!-- adaptive -->).*(?=<!-- \/adaptive -->)/s,
    () => figures,
  ),
);
console.log(figures);
