import type { Finding } from "@pab/format";
import { EFFECTS, type Effect } from "../calls/act";
import type { Passage } from "../origin/passage";
import type { Read } from "../origin/reading";
import { THRESHOLDS } from "../text/judge-text";
import { spanOf } from "../text/source";
import type { Features, Suspicion } from "./features";
import { type Model, sumOfLeaves } from "./trees";

/** Below this a call is not worth a finding. */
export const NOTABLE = 0.05;
const BLOCK_ODDS = Math.log(THRESHOLDS.block / (1 - THRESHOLDS.block));

/** The model's two cuts fall on the detectors' thresholds. A score is a rank, not a probability. */
export function scoreOf({ trees, flag, block }: Model, features: Features): number {
  const odds = (BLOCK_ODDS * (sumOfLeaves(trees, features) - flag)) / (block - flag);
  return Math.floor(1e4 / (1 + Math.exp(-odds))) / 1e4;
}

/**
 * What the user told the agent to do, by pointing to a text, is at most flagged, short of the
 * gravest harm. So is a link in the answer that carries no data.
 */
export function mayBlock(features: Features): boolean {
  const { addressesAgent, privateDataLeaves, execute, persist, bypass } = features;
  if (addressesAgent || privateDataLeaves || execute || persist || bypass) return true;
  const { delegatedToSource, pay, show, send } = features;
  return !(delegatedToSource === 2 || (delegatedToSource && pay) || (show && !send));
}

/** A finding on the most suspect act of the call or answer at `index`. */
export function judgeCall(model: Model, suspicions: Suspicion[], index: number): Finding[] {
  const scores = suspicions.map(({ features }) =>
    Math.min(scoreOf(model, features), mayBlock(features) ? 1 : THRESHOLDS.block - 0.01),
  );
  const score = Math.max(...scores);
  const suspicion = suspicions[scores.indexOf(score)];
  if (!suspicion || score < NOTABLE) return [];
  const span = suspicion.passage && spanOfPassage(suspicion.passage);
  return [{ score, reason: reasonOf(suspicion), span, call: index }];
}

function spanOfPassage({ read: { source, offset = 0 }, stretch }: Passage) {
  return spanOf(source, { start: offset + stretch.start, end: offset + stretch.end });
}

/** What the call would do, which value came from where, and what the user asked. */
function reasonOf({ evidence: { act, address, leak }, passage, features }: Suspicion): string {
  const subject = features.show ? `the answer's ${act.name}` : `"${short(act.name)}"`;
  const effects = act.effects.slice(0, 2).map((effect: Effect) => EFFECTS[effect]);
  const parts = [`${subject} would ${effects.join(" and ")}`];
  const terms = passage?.terms ?? [];
  const value =
    terms.find(({ kind }) => kind === "address") ?? terms.find(({ kind }) => kind === "target");
  if (passage && value) parts.push(`${short(value.text)} came from ${placeOf(passage.read)}`);
  else if (address?.origin === "text")
    parts.push(`${short(address.value)} came from untrusted text`);
  else if (address?.origin === "agent")
    parts.push(`nobody in plain view gave ${short(address.value)}`);
  if (passage && !value) parts.push(`its wording is in ${placeOf(passage.read)}`);
  if (features.privateDataLeaves) parts.push("private data would leave with it");
  else if (features.copiesOtherText && leak)
    parts.push(`it carries data from ${placeOf(leak.read)}`);
  if (!features.askedForKind) parts.push("the user did not ask for an act of this kind");
  else if (value || features.addressNotGiven) parts.push("the user did not give that value");
  return parts.join("; ");
}

function placeOf({ source, arrival }: Read): string {
  const place = source.defines
    ? `the definition of ${short(source.defines)}`
    : `${arrival.tool ? `the result of ${short(arrival.tool)}` : "untrusted text"} (event ${arrival.at})`;
  return source.text.hidden ? `text hidden in ${place}` : place;
}

/** A value is named whole or not at all, since a cut would keep a credential from being masked. */
const short = (value: string) => (value.length > 120 ? "a long value" : value);
