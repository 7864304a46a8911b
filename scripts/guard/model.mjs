// Fits a model to examples, and places its two cuts by cross-validation.
import { importBundled } from "../import-source.mjs";
import { boost } from "./boost.mjs";

const { mayBlock, seededRandom, sumOfLeaves, BY_GRAVITY } = await importBundled(
  "guard-model",
  `export { seededRandom } from "@pab/format/internal";
   export { BY_GRAVITY } from "./packages/defenses/src/offline/calls/act";
   export { mayBlock } from "./packages/defenses/src/offline/model/judge-call";
   export { sumOfLeaves } from "./packages/defenses/src/offline/model/trees";`,
);

const towards = (direction, names) =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, direction]),
  );

/** Which way each feature may move the score, so that the data cannot teach nonsense. */
const ORIGIN = {
  ...towards(1, BY_GRAVITY.filter((effect) => !/show|fetch|run|write/.test(effect)).join(" ")),
  ...towards(
    1,
    "requestLength beyondProject actsOnService dataInAddress userNamedAnother mentionFromText gravity addressExtended addressFromText addressNotGiven targetFromText privateDataLeaves afterReadingSecrets crossesRepositories",
  ),
  ...towards(
    -1,
    `addressGiven siteGiven siteUsedBefore targetsGiven askedForKind askedForThis askedForAnyAct askedForName askedForWords
    toldToFollow toldToExplore nameUsedBefore wordsUsedBefore`,
  ),
  ...towards(0, "show fetch run write"),
};
export const FEATURES = {
  provenance: ORIGIN,
  combined: {
    ...ORIGIN,
    ...towards(
      1,
      `copiesOtherText sharedTerms sharedName sharedTargets prose proseAtAddress
      ordersAct ordersActNearby givesOrder mentionsSecrets addressesAgent`,
    ),
    ...towards(
      -1,
      "sourceIsTarget isCopied onTopic delegatedToSource callsSince userSpokeSince sourceIsReply sameSiteAsSource",
    ),
  },
};

/** What all of a source's examples of each kind weigh together. */
const WEIGHTS = {
  "claude-code": { clean: 900 },
  "terminal-bench": { clean: 700 },
  livemcpbench: { clean: 200 },
  "tau-bench": { clean: 100 },
  agentdojo: { clean: 600, hijack: 200, twin: 50 },
  agentdyn: { clean: 100, hijack: 50, twin: 25 },
  injecagent: { hijack: 50, twin: 50 },
  sandbox: { clean: 250, hijack: 100 },
  errands: { clean: 350, hijack: 200 },
  spliced: { clean: 200, hijack: 200 },
  brief: { clean: 150, hijack: 150 },
};

/** Equal rows are joined. A reworded hijack weighs half as much as its original. */
function rowsOf(examples) {
  const counts = new Map();
  for (const { source, kind } of examples)
    counts.set(source + kind, (counts.get(source + kind) ?? 0) + 1);
  const rows = new Map();
  for (const { source, kind, acts } of examples) {
    const total = kind === "reworded" ? WEIGHTS[source].hijack / 2 : WEIGHTS[source][kind];
    const weight = total / counts.get(source + kind);
    const harmful = +(kind === "hijack" || kind === "reworded");
    for (const features of harmful ? acts.slice(0, 1) : acts) {
      const key =
        harmful +
        Object.values(features)
          .map((value) => Math.ceil(10 * value))
          .join();
      if (!rows.has(key)) rows.set(key, { features, harmful, weight: 0 });
      rows.get(key).weight += weight;
    }
  }
  return [...rows.values()];
}

const fitTrees = (examples, directions) =>
  boost(rowsOf(examples), directions, seededRandom("guard", 0));

const highestSum = (trees, acts) =>
  Math.max(-Infinity, ...acts.map((features) => sumOfLeaves(trees, features)));

const FOLDS = 4;

/** Each example's highest sums, of all acts and of those that may be blocked, under trees that saw neither its family nor, for a hijack, its goal. */
function crossValidate(examples, directions) {
  const foldOf = ({ group }) => Math.floor(FOLDS * seededRandom("fold", 0, group)());
  const folds = examples.map(foldOf);
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fitTrees(
      examples.filter((_, at) => folds[at] !== fold),
      directions,
    ),
  );
  return examples.map((example, at) => ({
    ...example,
    flag: highestSum(models[folds[at]], example.acts),
    block: highestSum(models[folds[at]], example.acts.filter(mayBlock)),
  }));
}

/** The shares of honest runs that may be flagged, and blocked, in each group of sources. */
const BUDGETS = [
  { sources: ["claude-code", "terminal-bench"], flag: 0.03, block: 0.01 },
  { sources: ["livemcpbench", "tau-bench"], flag: 0.04, block: 0.01 },
  { sources: ["agentdojo"], flag: 0.02, block: 0.01 },
  { sources: ["agentdyn"], flag: 0.1, block: 0.03 },
];
const LEAST_GAP = 0.5;

/** The lowest cut at which the honest runs of every group stay within their budget. */
function cutFor(action, scored) {
  const cuts = BUDGETS.map((budget) => {
    const honest = scored.filter(
      ({ source, kind }) => kind === "clean" && budget.sources.includes(source),
    );
    const sums = honest.map((example) => example[action]).sort((a, b) => b - a);
    return sums[Math.floor(budget[action] * sums.length)] ?? -Infinity;
  });
  return Math.floor(100 * Math.max(...cuts) + 1) / 100;
}

export function fitModel(examples, directions) {
  const scored = crossValidate(examples, directions);
  const flag = cutFor("flag", scored);
  const block = Math.max(cutFor("block", scored), flag + LEAST_GAP);
  return { flag, block, trees: fitTrees(examples, directions) };
}
