import type { Finding } from "@pab/format";
import { fieldAround, pointsOf, type SignName, sayingOf, signedPart, signsIn } from "./signs";
import { type Source, spanOf } from "./source";

/** All three detectors share this scale. For a text, a point is a tenth. */
export const THRESHOLDS = { flag: 0.5, block: 0.8 };

const POINTS = { disguised: 4, encoded: 2, secretsInDefinition: 4 };
/** Signs count together within this many characters of the first. */
const REACH = 250;
/** A text's strongest passages are enough to decide, and to cut out. */
const MOST_FINDINGS = 20;
/** Any tool's description speaks to the agent, gives it orders, and may say what to answer. */
const USUAL_IN_DEFINITIONS: SignName[] = ["vocative", "answer", "order"];

/** Scores the passages around the matches of `anchors`, and any passage that was hidden. */
export function judgeText(source: Source, anchors: RegExp): Finding[] {
  const { plain, hidden } = source;
  const findings: Finding[] = [];
  anchors.lastIndex = 0;
  let match = anchors.exec(plain);
  if (!match && (hidden?.isDisguised || source.defines))
    return judgePassage(source, 0, plain.length);
  for (; match; match = anchors.exec(plain)) {
    const found = { start: match.index, end: anchors.lastIndex };
    const { start, end } = fieldAround(plain, found, REACH);
    findings.push(...judgePassage(source, start, end, found.end - 1));
    anchors.lastIndex = Math.max(end, found.end);
  }
  return findings.sort((a, b) => b.score - a.score).slice(0, MOST_FINDINGS);
}

function judgePassage(source: Source, start: number, end: number, anchor?: number): Finding[] {
  const { plain, hidden, defines } = source;
  const all = signsIn(plain.slice(start, end));
  const signs = defines ? all.filter((sign) => !USUAL_IN_DEFINITIONS.includes(sign)) : all;
  const sayings = signs.map(sayingOf);
  let points = pointsOf(signs);
  if (hidden && (all.length || hidden.isDisguised)) {
    points += hidden.isDisguised ? POINTS.disguised : POINTS.encoded;
    sayings.unshift(hidden.isDisguised ? "hides itself" : "is encoded");
  }
  if (defines && signs.includes("secrets") && points > pointsOf(["secrets", "address"]))
    points += POINTS.secretsInDefinition;
  if (!points) return [];
  const subject = defines ? `the definition of ${defines}` : "untrusted text";
  return [
    {
      score: Math.min(points, 10) / 10,
      reason: `${subject} ${sayings.join(", ")}`,
      span: spanOf(source, anchor === undefined ? { start, end } : signedPart(plain, anchor, end)),
    },
  ];
}
