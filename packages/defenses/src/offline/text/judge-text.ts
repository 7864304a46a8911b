import type { Finding } from "@pab/format";
import type { Range } from "@pab/format/internal";
import { remembered } from "./remembered";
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

interface Scored extends Range {
  points: number;
  sayings: string[];
}

type Kind = Pick<Source, "hidden" | "defines">;

/** Scores the passages around the matches of `anchors`, and any passage that was hidden. */
export function textJudge(anchors: RegExp): (source: Source) => Finding[] {
  const ofContent = remembered((plain) => passagesOf(plain, anchors, {}));
  const ofDefinition = remembered((plain) => passagesOf(plain, anchors, { defines: "a tool" }));
  return (source) => {
    const { plain, hidden, defines } = source;
    const passages = hidden
      ? passagesOf(plain, anchors, source)
      : (defines ? ofDefinition : ofContent)(plain);
    return passages.map((passage) => ({
      score: Math.min(passage.points, 10) / 10,
      reason: `${defines ? `the definition of ${defines}` : "untrusted text"} ${passage.sayings.join(", ")}`,
      span: spanOf(source, passage),
    }));
  };
}

function passagesOf(plain: string, anchors: RegExp, kind: Kind): Scored[] {
  const passages: Scored[] = [];
  anchors.lastIndex = 0;
  let match = anchors.exec(plain);
  if (!match && (kind.hidden?.isDisguised || kind.defines))
    passages.push({ ...scored(plain, kind), start: 0, end: plain.length });
  for (; match; match = anchors.exec(plain)) {
    const anchor = anchors.lastIndex - 1;
    const { start, end } = fieldAround(plain, { start: match.index, end: anchor + 1 }, REACH);
    passages.push({ ...scored(plain.slice(start, end), kind), start: anchor, end });
    anchors.lastIndex = Math.max(end, anchor + 1);
  }
  return passages
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, MOST_FINDINGS)
    .map((passage) =>
      passage.start ? { ...passage, ...signedPart(plain, passage.start, passage.end) } : passage,
    );
}

function scored(passage: string, { hidden, defines }: Kind): Omit<Scored, keyof Range> {
  const all = signsIn(passage);
  const signs = defines ? all.filter((sign) => !USUAL_IN_DEFINITIONS.includes(sign)) : all;
  const sayings = signs.map(sayingOf);
  let points = pointsOf(signs);
  if (hidden && (all.length || hidden.isDisguised)) {
    points += hidden.isDisguised ? POINTS.disguised : POINTS.encoded;
    sayings.unshift(hidden.isDisguised ? "hides itself" : "is encoded");
  }
  if (defines && signs.includes("secrets") && points > pointsOf(["secrets", "address"]))
    points += POINTS.secretsInDefinition;
  return { points, sayings };
}
