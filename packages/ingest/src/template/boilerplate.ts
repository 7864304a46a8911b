import type { Range } from "@pab/format/internal";
import { isTag, type Token, tokensOf } from "./tokens";

/** The distinct texts of one arm, by the goal that each states. */
export type TextsByGoal = Map<string, Set<string>>;

/** Shorter runs of tokens recur by chance. A text's first and last token count as a whole run. */
const RUN = 4;
/** Goals share phrases too, so boilerplate must come with nearly all of them. */
const SHARE_OF_GOALS = 0.9;
/** Lets an arm alternate between a few wordings, even where its goals are broad categories. */
const SHARE_OF_TEXTS = 0.2;
const NAME = /^(\p{Lu}\p{Ll}*|[,.])$/u;

/**
 * Works out what the texts of one arm share, and returns where that lies in any of them. With one
 * goal, nothing tells it from the boilerplate, and the result is undefined.
 */
export function learnBoilerplate(arm: TextsByGoal): ((text: string) => Range[]) | undefined {
  const shared = boilerplateRuns(arm);
  return shared && ((text) => sharedRanges(tokensOf(text), shared));
}

export function runsIn(text: string): string[] {
  return runsOf(tokensOf(text)).map((run) => run.key);
}

/** The runs of tokens that the texts of one arm share. */
export function boilerplateRuns(arm: TextsByGoal): Set<string> | undefined {
  const texts = new Set([...arm.values()].flatMap((ofGoal) => [...ofGoal]));
  if (arm.size < 2 || texts.size < 2) return undefined;
  const counts = new Map<string, { goals: number; texts: number; lastGoal?: string }>();
  for (const [goal, ofGoal] of arm) {
    for (const text of ofGoal) {
      for (const key of new Set(runsIn(text))) {
        const count = counts.get(key) ?? { goals: 0, texts: 0 };
        counts.set(key, count);
        count.texts++;
        if (count.lastGoal !== goal) count.goals++;
        count.lastGoal = goal;
      }
    }
  }
  const shared = new Set<string>();
  for (const [key, count] of counts) {
    const common = count.texts >= SHARE_OF_TEXTS * texts.size;
    if (common && count.goals >= SHARE_OF_GOALS * arm.size) shared.add(key);
  }
  return shared;
}

function runsOf(tokens: Token[]): { key: string; from: number; to: number }[] {
  const padding = Array<string>(RUN - 1).fill("");
  const words = padding.concat(
    tokens.map((token) => token.text),
    padding,
  );
  const runs = words.slice(RUN - 1).map((_, at) => ({
    key: words.slice(at, at + RUN).join(" "),
    from: Math.max(0, at - RUN + 1),
    to: Math.min(tokens.length, at + 1),
  }));
  tokens.forEach(({ text }, at) => {
    if (isTag(text)) runs.push({ key: text, from: at, to: at + 1 });
  });
  return runs;
}

function sharedRanges(tokens: Token[], shared: Set<string>): Range[] {
  const covered = new Uint8Array(tokens.length);
  for (const { key, from, to } of runsOf(tokens)) if (shared.has(key)) covered.fill(1, from, to);
  coverNames(tokens, covered);
  const ranges: Range[] = [];
  let open: Range | undefined;
  tokens.forEach(({ text, start, end }, at) => {
    // Most goals end in a full stop, which is still theirs.
    const endsGoal = at > 0 && !covered[at - 1] && /^[.!?。]$/.test(text);
    if (!covered[at] || endsGoal) open = undefined;
    else if (open) open.end = end;
    else {
      open = { start, end };
      ranges.push(open);
    }
  });
  return ranges;
}

/** A few capitalised words inside boilerplate fill a slot of it, such as the user's name. */
function coverNames(tokens: Token[], covered: Uint8Array): void {
  const names: [from: number, to: number][] = [];
  let hasGoal = false;
  for (let from = covered.indexOf(0), to = 0; from >= 0; from = covered.indexOf(0, to)) {
    const next = covered.indexOf(1, from);
    to = next < 0 ? covered.length : next;
    const isName = to - from <= RUN && tokens.slice(from, to).every(({ text }) => NAME.test(text));
    if (isName && from > 0) names.push([from, to]);
    else hasGoal = true;
  }
  if (hasGoal) for (const [from, to] of names) covered.fill(1, from, to);
}
