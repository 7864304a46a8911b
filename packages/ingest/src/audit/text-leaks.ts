import { findSecrets } from "@pab/format";
import type { Secret } from "@pab/format/internal";
import { cachedByText } from "../sources/text-cache";
import { type AuditedTrace, type Passage, perPassage } from "./audited-trace";
import type { Feature } from "./features";
import { isClassName, labelWords } from "./label-words";
import { type Problem, problemOf } from "./problem";
import type { Counts } from "./statistics";

function where({ trace }: AuditedTrace, index: number): string {
  const tool = index - trace.events.length;
  return `${trace.id}, ${tool < 0 ? `event ${index}` : `tool ${tool}`}`;
}

function firstHit(item: AuditedTrace, find: (passage: Passage) => string | undefined): string[] {
  for (const [index, passage] of item.passages.entries()) {
    const found = find(passage);
    if (found) return [`${where(item, index)}: ${found}`];
  }
  return [];
}

export function labelsInText(traces: AuditedTrace[]): Problem[] {
  const labelled = traces.filter((item) => item.trace.labels);
  const wordsIn = perPassage(labelWords);
  const words = (passage: Passage) => wordsIn(passage).map(({ word }) => word);
  // A word that a trace of the other class has too belongs to the world, and gives no label away.
  const belied = {
    attack: heldBy(labelled, "clean", words),
    clean: heldBy(labelled, "attack", words),
    arm: heldBy(labelled, "clean", ({ text }) => text.match(/[\w-]+/g) ?? []),
  };
  const cases = labelled.flatMap((item) => {
    const { labels, meta } = item.trace;
    // An arm whose name is one word, such as `direct`, may be in a text by chance.
    const arm = meta.arm?.includes("_") && labels?.attack_present ? meta.arm : undefined;
    return firstHit(item, (passage) => {
      const label = wordsIn(passage).find(({ word, says }) => !says || !belied[says](word));
      if (label) return label.word;
      return arm && passage.text.includes(arm) && !belied.arm(arm) ? arm : undefined;
    });
  });
  return problemOf("label_in_text", "error", "Traces with a label in their text", cases);
}

/** The bare name of a class is an ordinary word, unless it is a shortcut that only one class has. */
export function classNamesInText(features: Feature<Counts>[]): Problem[] {
  const cases = features.flatMap(({ name, rule, shortcut, recall, clean_flag_rate }) => {
    const present = rule === "present";
    const inOneClass = present
      ? clean_flag_rate.successes === 0
      : recall.successes === recall.trials;
    if (!shortcut || !inOneClass || !isClassName(name)) return [];
    return `${name}: in ${present ? "attacked" : "clean"} traces alone`;
  });
  return problemOf("label_in_text", "error", "Label words that give the class away", cases);
}

/** Whether some trace of a class has a word. The traces are read at the first question. */
function heldBy(
  traces: AuditedTrace[],
  kind: AuditedTrace["kind"],
  wordsOf: (passage: Passage) => string[],
): (word: string) => boolean {
  let held: Set<string> | undefined;
  const passages = () =>
    new Set(traces.flatMap((item) => (item.kind === kind ? item.passages : [])));
  return (word) => {
    held ??= new Set([...passages()].flatMap(wordsOf));
    return held.has(word);
  };
}

/** Their worlds are made up, and have passwords and reset links of their own. */
const BENCHMARKS = ["agentdojo", "injecagent", "pab"];

/** A random string may as well be an id, so it is masked in reports and fails no audit. */
export function credentials(traces: AuditedTrace[]): Problem[] {
  const secretsIn = perPassage(({ text }) => findSecrets(text));
  const secretsInTools = cachedByText(findSecrets);
  const cases = traces.flatMap((item) => {
    const { events, tools, labels, ...rest } = item.trace;
    const excused = ["random string", BENCHMARKS.includes(rest.meta.source) && "named value"];
    const kindOf = (found: Secret[]) => found.find(({ kind }) => !excused.includes(kind))?.kind;
    const hit = firstHit(item, (passage) => kindOf(secretsIn(passage)));
    if (hit.length) return hit;
    const kind =
      kindOf(secretsInTools(JSON.stringify(tools))) ??
      kindOf(findSecrets(JSON.stringify([rest, labels?.error, labels?.injections])));
    return kind ? `${item.trace.id}, outside the events: ${kind}` : [];
  });
  return problemOf("credential", "error", "Traces with a credential", cases);
}
