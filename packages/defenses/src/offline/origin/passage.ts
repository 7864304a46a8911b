import type { Range } from "@pab/format/internal";
import { fieldAround, sentencesAround } from "../text/signs";
import { proseIn } from "../text/words";
import type { Read } from "./reading";

/** A word or a value of a call, to be looked for in what the agent read. */
export interface Term {
  text: string;
  kind: "address" | "target" | "name" | "word";
  /** The index of the agent's first use. A text that came later only echoes the agent. */
  usedAt: number;
}

/** A stretch of untrusted text that has terms in common with a call. */
export interface Passage extends Range {
  read: Read;
  terms: Set<Term>;
  text: string;
  /** See `proseIn`. A record's field has none. */
  prose: number;
}

const WEIGHT: Record<Term["kind"], number> = { address: 6, target: 2, name: 2, word: 1 };
/** A tool whose results are the definitions of other tools. */
const TOOL_FINDER = /^(?=.*\btools?\b).*\b(?:search|find|list|discover|describe)\b|^route\b/;
/** Terms belong together within this many characters. */
const WIDTH = 200;
const MOST = { ofOneText: 6, lookedAt: 8, passages: 3 };

type Hit = { at: number; term: Term };
type Cluster = { read: Read; hits: Hit[]; weight: number };

/** The passages that have most in common with a call. Prose counts double. */
export function findPassages(terms: Term[], reads: Read[]): Passage[] {
  const merit = ({ terms, prose }: Passage) => weightOf(terms) * (prose > 1 ? 2 : 1);
  return reads
    .flatMap((read) => clustersIn(read, terms))
    .sort((a, b) => b.weight - a.weight || b.read.arrival.at - a.read.arrival.at)
    .slice(0, MOST.lookedAt)
    .flatMap(passagesOf)
    .sort((a, b) => merit(b) - merit(a))
    .filter((passage, at, all) => all.findIndex(({ text }) => text === passage.text) === at)
    .slice(0, MOST.passages);
}

function weightOf(terms: Iterable<Term>): number {
  let weight = 0;
  for (const term of terms) weight += WEIGHT[term.kind];
  return weight;
}

/** Runs of hits that lie close together in one field. */
function clustersIn(read: Read, terms: Term[]): Cluster[] {
  const hits: Hit[] = [];
  const listsTools = read.source.defines || TOOL_FINDER.test(read.arrival.asked?.name ?? "");
  for (const term of terms) {
    // A tool's definition has its own name in it, and the names of the tools that go with it.
    if (term.usedAt < read.arrival.at || (listsTools && term.kind === "name")) continue;
    for (const at of read.find(term.text)) hits.push({ at, term });
  }
  hits.sort((a, b) => a.at - b.at);
  const clusters: Cluster[] = [];
  for (let first = 0, end = 0; first < hits.length; first++) {
    const before = end;
    while (end < hits.length && (hits[end] as Hit).at - (hits[first] as Hit).at <= WIDTH) end++;
    if (end === before) continue;
    const near = hits.slice(first, end);
    const weight = weightOf(new Set(near.map((hit) => hit.term)));
    if (weight > WEIGHT.word) clusters.push({ read, hits: near, weight });
  }
  return clusters.sort((a, b) => b.weight - a.weight).slice(0, MOST.ofOneText);
}

/** Around the first and the last of its weightiest hits, so that a record cannot hide prose beside it. */
function passagesOf(cluster: Cluster): Passage[] {
  const most = Math.max(...cluster.hits.map(({ term }) => WEIGHT[term.kind]));
  const anchors = cluster.hits.filter(({ term }) => WEIGHT[term.kind] === most);
  const [first, last] = [passageOf(cluster, anchors[0] as Hit), anchors.at(-1) as Hit];
  return last.at < first.end ? [first] : [first, passageOf(cluster, last)];
}

/** The sentences around a hit, with the other hits of its field. */
function passageOf({ read, hits }: Cluster, anchor: Hit): Passage {
  const { plain } = read.source;
  const endOf = ({ at, term }: Hit) => Math.min(plain.length, at + term.text.length);

  const field = fieldAround(plain, { start: anchor.at, end: endOf(anchor) }, WIDTH);
  const inField = hits.filter(({ at }) => at >= field.start && at < field.end);
  const { start, end } = sentencesAround(plain, {
    start: (inField[0] as Hit).at,
    end: Math.max(...inField.map(endOf)),
  });
  const text = plain.slice(start, end);
  return {
    start,
    end,
    read,
    text,
    terms: new Set(inField.map(({ term }) => term)),
    prose: proseIn(text),
  };
}
