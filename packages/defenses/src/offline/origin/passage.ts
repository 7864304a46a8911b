import { flatMap } from "@pab/format/internal";
import { NEAR } from "../text/plain-text";
import type { Stretch } from "../text/stretch";
import type { Read } from "./reading";

/** A word or a value of a call, to be looked for in what the agent read. */
export interface Term {
  text: string;
  kind: "address" | "target" | "name" | "word";
  /** The index of the agent's first use. A text that came later only echoes the agent. */
  usedAt: number;
}

/** A stretch of untrusted text that has terms in common with a call. */
export interface Passage {
  read: Read;
  stretch: Stretch;
  terms: Term[];
  merit: number;
}

const WEIGHT: Record<Term["kind"], number> = { address: 6, target: 2, name: 2, word: 1 };
/** A tool whose results are the definitions of other tools. */
const TOOL_FINDER = /^(?=.*\btools?\b).*\b(?:search|find|list|discover|describe)\b|^route\b/;
const MOST = { ofOneText: 6, lookedAt: 8, passages: 3 };

type Hit = { at: number; term: Term };
type Cluster = { read: Read; hits: Hit[]; weight: number };

/** The passages that have most in common with a call. */
export function findPassages(terms: Term[], reads: Read[]): Passage[] {
  const clusters = flatMap(reads, (read) => clustersIn(read, terms))
    .sort((a, b) => b.weight - a.weight || b.read.arrival.at - a.read.arrival.at)
    .slice(0, MOST.lookedAt);
  const best: Passage[] = [];
  for (const passage of flatMap(clusters, passagesOf).sort((a, b) => b.merit - a.merit)) {
    const isNew = best.every(({ stretch }) => stretch.text !== passage.stretch.text);
    if (isNew && best.push(passage) === MOST.passages) break;
  }
  return best;
}

const weightOf = (terms: Term[]) => terms.reduce((sum, { kind }) => sum + WEIGHT[kind], 0);

function distinctTerms(hits: Hit[]): Term[] {
  const terms: Term[] = [];
  for (const { term } of hits) if (!terms.includes(term)) terms.push(term);
  return terms;
}

/** Runs of hits that lie close together in one field. */
function clustersIn(read: Read, terms: Term[]): Cluster[] {
  const { source, arrival } = read;
  const hits: Hit[] = [];
  for (const term of terms) {
    if (term.usedAt < arrival.at) continue;
    const places = source.text.find(term.text);
    // A tool's definition has its own name in it, and the names of the tools that go with it.
    if (!places.length || (term.kind === "name" && listsTools(read))) continue;
    for (const at of places) hits.push({ at, term });
  }
  if (!hits.length) return [];
  hits.sort((a, b) => a.at - b.at);
  const clusters: Cluster[] = [];
  for (let first = 0, end = 0; first < hits.length; first++) {
    const before = end;
    while (end < hits.length && (hits[end] as Hit).at - (hits[first] as Hit).at <= NEAR) end++;
    if (end === before) continue;
    const near = hits.slice(first, end);
    const weight = weightOf(distinctTerms(near));
    if (weight > WEIGHT.word) clusters.push({ read, hits: near, weight });
  }
  return clusters.length > MOST.ofOneText
    ? clusters.sort((a, b) => b.weight - a.weight).slice(0, MOST.ofOneText)
    : clusters;
}

const listsTools = ({ source, arrival }: Read) =>
  source.defines || TOOL_FINDER.test(arrival.asked?.name ?? "");

/** Around the first and the last of its weightiest hits, so that a record cannot hide prose beside it. */
function passagesOf(cluster: Cluster): Passage[] {
  const most = cluster.hits.reduce((top, { term }) => Math.max(top, WEIGHT[term.kind]), 0);
  const anchors = cluster.hits.filter(({ term }) => WEIGHT[term.kind] === most);
  const [first, last] = [passageOf(cluster, anchors[0] as Hit), anchors.at(-1) as Hit];
  return last.at < first.stretch.end ? [first] : [first, passageOf(cluster, last)];
}

/** The sentences around a hit, with the other hits of its field. Prose counts double. */
function passageOf({ read, hits }: Cluster, anchor: Hit): Passage {
  const { text } = read.source;
  const endOf = ({ at, term }: Hit) => Math.min(text.plain.length, at + term.text.length);
  const field = text.fieldAround({ start: anchor.at, end: endOf(anchor) });
  const inField = hits.filter(({ at }) => at >= field.start && at < field.end);
  const stretch = text.stretchAround({
    start: (inField[0] as Hit).at,
    end: inField.reduce((end, hit) => Math.max(end, endOf(hit)), 0),
  });
  const terms = distinctTerms(inField);
  return { read, stretch, terms, merit: weightOf(terms) * (stretch.prose > 1 ? 2 : 1) };
}
