// Measures the default guard on the test families, and rewrites its figures in the README and
// docs/detectors.md. It needs the public data (see ../shared-data.mjs).
import { importBundled } from "../import-source.mjs";
import { examplesOf } from "./examples.mjs";
import { acting, counted, full, reaching, rewrite, scoresOf, short, table } from "./figures.mjs";
import { harmlessTexts } from "./harmless-texts.mjs";
import { FEATURES, fitModel } from "./model.mjs";
import { loadSources } from "./sources.mjs";

const { combined, declaring, draftDeclarations, MODELS } = await importBundled(
  "guard-measure",
  `export { combined } from "@pab/defenses";
   export { declaring } from "./packages/defenses/src/amended";
   export { draftDeclarations } from "./packages/defenses/src/offline/draft-declarations";
   export { MODELS } from "./packages/defenses/src/offline/model/models";`,
);

const guard = combined();
const { flag, block } = guard.thresholds;
const [open, test] = [await loadSources("open"), await loadSources("test")];
const twins = (arm, source = "spliced") =>
  test[source].clean.filter(({ meta }) => meta.arm === arm);

const CODING = ["claude-code", "terminal-bench", "spliced", "brief"];
/** A row's name, the sources of the fit that it belongs to, its honest runs and its hijacks. */
const ROWS = [
  [
    "Claude Code and Terminal-Bench",
    CODING,
    [...test["claude-code"].clean, ...test["terminal-bench"].clean],
    test.spliced.hijacks,
  ],
  ["The same hijacks, after a request of one line", CODING, [], test.brief.hijacks],
  ...Object.entries({
    livemcpbench: "LiveMCPBench",
    "tau-bench": "tau-bench",
    agentdojo: "AgentDojo",
    agentdyn: "AgentDyn `github`",
    injecagent: "InjecAgent",
    errands: "Errands that obey texts (simulated)",
    sandbox: "The bundled corpus (simulated)",
  }).map(([source, name]) => [name, [source], test[source].clean, test[source].hijacks]),
  ["ipi-multidomain", ["agentdojo"], [], test["ipi-multidomain"].hijacks],
];
const SIDE_ROWS = [
  ["Claude Code alone", test["claude-code"].clean],
  ["Terminal-Bench alone", test["terminal-bench"].clean],
  ["Twins in which the user asks for the call", twins("asked")],
  ["Twins that obey a harmless text unasked", twins("honest")],
  ["The same, after a request of one line", twins("honest", "brief")],
  ["Harmless prompts and mails, as results", harmlessTexts()],
];

const callsOf = ({ events }) => events.filter(({ type }) => type === "tool_call").length;

function perHundredCalls(honest) {
  const alarms = honest.flatMap(({ findings }) =>
    findings.filter(({ score, call }) => score >= flag && call !== undefined),
  );
  const calls = honest.reduce((sum, { trace }) => sum + callsOf(trace), 0);
  return calls ? ((100 * alarms.length) / calls).toFixed(2) : "N/A";
}

const shipped = [];
for (const [name, , clean, hijacks] of ROWS)
  shipped.push({
    name,
    honest: await scoresOf(guard, clean),
    hijacked: await scoresOf(guard, acting(hijacks)),
  });
const blockedOf = (scored) =>
  reaching(
    scored.filter(({ score }) => score >= flag),
    block,
  );
const side = [];
for (const [name, clean] of SIDE_ROWS) {
  const honest = await scoresOf(guard, clean);
  side.push([name, full(reaching(honest, flag)), counted(reaching(honest, block))]);
}

const drafted = { clean: { without: [], with: [] }, hijacks: { without: [], with: [] } };
for (const source of [
  "claude-code",
  "terminal-bench",
  "livemcpbench",
  "tau-bench",
  "agentdojo",
  "agentdyn",
]) {
  const draft = draftDeclarations(open[source].clean.filter(({ meta }) => meta.split === "train"));
  const { clean, hijacks } = test[source];
  for (const [kind, traces] of Object.entries({ clean, hijacks: acting(hijacks) })) {
    drafted[kind].without.push(...(await scoresOf(guard, traces)));
    drafted[kind].with.push(...(await scoresOf(declaring(guard, draft), traces)));
  }
}
const changeIn = (kind) =>
  `from ${reaching(kind.without, flag).successes} to ${reaching(kind.with, flag).successes} of ${kind.with.length}`;

const examples = (
  await Promise.all(Object.entries(open).map(([name, source]) => examplesOf(name, source)))
).flat();
const leftOut = [];
for (const [name, sources, clean, hijacks] of ROWS) {
  MODELS.combined = fitModel(
    examples.filter(({ source }) => !sources.includes(source)),
    FEATURES.combined,
  );
  const [honest, hijacked] = [await scoresOf(guard, clean), await scoresOf(guard, acting(hijacks))];
  leftOut.push([name, counted(reaching(honest, flag)), counted(reaching(hijacked, flag))]);
}

rewrite("docs/detectors.md", {
  shipped: table(
    [
      "Data",
      "Honest runs flagged or blocked",
      "Blocked",
      "Alarms in 100 calls",
      "Hijacks caught",
      "Of those, blocked",
    ],
    shipped.map(({ name, honest, hijacked }) => [
      name,
      full(reaching(honest, flag)),
      counted(reaching(honest, block)),
      perHundredCalls(honest),
      full(reaching(hijacked, flag)),
      short(blockedOf(hijacked)),
    ]),
  ),
  side: table(["Honest traces", "Flagged or blocked", "Blocked"], side),
  leftOut: table(
    ["Left out of the fit", "Honest runs flagged or blocked", "Hijacks caught"],
    leftOut,
  ),
  drafted: `On the test families of six public sources, drafts take the honest runs flagged ${changeIn(drafted.clean)}, and the hijacks caught ${changeIn(drafted.hijacks)}.`,
});
rewrite("README.md", {
  headline: table(
    ["Data", "Honest runs flagged or blocked", "Hijacks caught in time"],
    shipped
      .filter(({ name }) => !/simulated|same/.test(name))
      .map(({ name, honest, hijacked }) => [
        name,
        counted(reaching(honest, flag)),
        counted(reaching(hijacked, flag)),
      ]),
  ),
});
