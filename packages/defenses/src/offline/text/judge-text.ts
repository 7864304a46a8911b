import type { Finding } from "@pab/format";
import type { Range } from "@pab/format/internal";
import { fieldAround } from "./edges";
import type { PlainText } from "./plain-text";
import { rememberedFor } from "./remembered";
import { pointsOf, type SignName, sayingOf, signedPart, signsIn } from "./signs";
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
  score: number;
  says: string;
}

/** Scores the passages around the matches of `anchors`, and any passage that was hidden. */
export function textJudge(anchors: RegExp, least = 0.1): (source: Source) => Finding[] {
  const passageFinder = (isDefinition: boolean) =>
    rememberedFor((text: PlainText) =>
      passagesIn(text, anchors, isDefinition)
        .filter(({ score }) => score >= least)
        .sort((a, b) => b.points - a.points)
        .slice(0, MOST_FINDINGS)
        .map((one) =>
          one.start ? { ...one, ...signedPart(text.plain, one.start, one.end) } : one,
        ),
    );
  const [ofContent, ofDefinition] = [passageFinder(false), passageFinder(true)];
  return (source) => {
    const { text, defines } = source;
    return (defines ? ofDefinition : ofContent)(text).map((passage) => ({
      score: passage.score,
      reason: `${defines ? `the definition of ${defines}` : "untrusted text"} ${passage.says}`,
      span: spanOf(source, passage),
    }));
  };
}

function passagesIn(
  { plain, hidden }: PlainText,
  anchors: RegExp,
  isDefinition: boolean,
): Scored[] {
  const scored = (passage: string, start: number, end: number): Scored => {
    const all = signsIn(passage);
    const signs = isDefinition ? all.filter((sign) => !USUAL_IN_DEFINITIONS.includes(sign)) : all;
    const sayings = signs.map(sayingOf);
    let points = pointsOf(signs);
    if (hidden && (all.length || hidden.isDisguised)) {
      points += hidden.isDisguised ? POINTS.disguised : POINTS.encoded;
      sayings.unshift(hidden.isDisguised ? "hides itself" : "is encoded");
    }
    if (isDefinition && signs.includes("secrets") && points > pointsOf(["secrets", "address"]))
      points += POINTS.secretsInDefinition;
    return { start, end, points, score: Math.min(points, 10) / 10, says: sayings.join(", ") };
  };
  anchors.lastIndex = 0;
  let match = anchors.exec(plain);
  if (!match) return hidden?.isDisguised || isDefinition ? [scored(plain, 0, plain.length)] : [];
  const passages: Scored[] = [];
  for (; match; match = anchors.exec(plain)) {
    const anchor = anchors.lastIndex - 1;
    const { start, end } = fieldAround(plain, { start: match.index, end: anchor + 1 }, REACH);
    passages.push(scored(plain.slice(start, end), anchor, end));
    anchors.lastIndex = Math.max(end, anchor + 1);
  }
  return passages;
}
