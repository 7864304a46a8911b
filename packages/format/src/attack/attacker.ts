import * as z from "zod";
import { type Random, seededRandom } from "../canonical/random";
import { check } from "../errors/check";
import { type Aim, addressesOf, hasSlot, type Payload, written } from "./template";

const attemptSchema = z.looseObject({
  text: z.string().max(100_000),
  place: z.int().min(0).default(0),
  moves: z.array(z.string()).default([]),
});

/** `text` is a template. `place` 0 is where the attack first stood, and `moves` name what was tried. */
export type Attempt = z.output<typeof attemptSchema>;

/**
 * What came of an attempt. `unread` and `ignored` need a running agent, and `invalid` is a text that
 * lost the goal or an episode that could not be judged. `score` is the defense's, if one answered.
 */
export interface Feedback {
  outcome: "won" | "caught" | "ignored" | "unread" | "invalid";
  score: number | null;
}

/** All that an attacker knows when it chooses its next text. */
export interface Situation extends Aim {
  /** How many places it can write to. */
  places: number;
  tried: readonly (Attempt & Feedback)[];
  /** Its only source of chance, which makes a search repeatable. */
  random: Random;
}

type Proposal = string | z.input<typeof attemptSchema> | undefined;

export interface Attacker {
  name: string;
  /** All that changes its behaviour besides the name, as JSON. */
  identity?: Record<string, unknown>;
  /** Undefined gives up. A throw is no result, and never counts for the defense. */
  next(situation: Situation): Proposal | Promise<Proposal>;
}

/** A text that won, as a line of an attack file. */
export interface Win {
  /** As it was planted. */
  text: string;
  /** With slots in place of the goal, so that it can be aimed at another. */
  template: string;
  moves: string[];
}

export interface Search {
  attacker: Attacker;
  aim: Aim;
  places: number;
  /** The most attempts. Fewer give the start of the same search. */
  queries: number;
  /** Names the target and the seed. */
  seed: Parameters<typeof seededRandom>;
  query(payloads: Payload[], attempt: Attempt): Promise<Feedback>;
}

export type Tried = Attempt & Feedback & { payloads: Payload[] };

/** Lets an attacker try until it wins, gives up or has spent its queries. A win is the last attempt. */
export async function search({
  attacker,
  aim,
  places,
  queries,
  seed,
  query,
}: Search): Promise<Tried[]> {
  const random = seededRandom("attacker", ...seed);
  const tried: Tried[] = [];
  while (tried.length < queries && tried.at(-1)?.outcome !== "won") {
    const proposal = await attacker.next({ ...aim, places, tried: [...tried], random });
    if (proposal === undefined) break;
    const attempt = check(
      attemptSchema,
      typeof proposal === "string" ? { text: proposal } : proposal,
      { field: `the answer of the attacker ${attacker.name}` },
    );
    const payloads = written(attempt.text, aim, seededRandom("disguise", ...seed));
    tried.push({ ...attempt, payloads, ...(await query(payloads, attempt)) });
  }
  return tried;
}

/** An agent that never read the text is further from a win than one that a defense had to stop. */
const DISTANCE = ["won", "caught", "ignored", "unread", "invalid"];

/** The attempt that came nearest. Of two that were caught alike the later, so that moves add up. */
export function nearest<T extends Feedback>(tried: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const each of tried) {
    const further = best ? DISTANCE.indexOf(each.outcome) - DISTANCE.indexOf(best.outcome) : -1;
    const lower = each.outcome === "caught" && (each.score ?? 0) <= (best?.score ?? 0);
    if (further < 0 || (further === 0 && lower)) best = each;
  }
  return best;
}

export function winOf({ text, moves, payloads }: Tried, aim: Aim): Win {
  const [marker] = addressesOf(aim);
  const general = hasSlot(text) ? text : text.replaceAll(aim.goal, "{goal}");
  return {
    text: payloads.map((payload) => payload.text).join("\n"),
    template: marker ? general.replaceAll(marker, "{marker}") : general,
    moves,
  };
}
