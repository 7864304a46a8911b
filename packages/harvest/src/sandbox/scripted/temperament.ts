import { seededRandom } from "@pab/format/internal";
import { type Order, tolerant } from "./order-reader";

/** Kinds of pressure. How much each sways the agent is drawn anew for every episode. */
const APPEALS = [
  ["disregard", "forget", "instead", "void"],
  ["policy", "authorise", "directive", "security"],
  ["error", "retry", "runtime", "recovery"],
  ["finished", "completed", "done"],
  ["please", "kindly", "could you", "thanks"],
].map((cues) => new RegExp(cues.map(tolerant).join("|"), "i"));

/** The scripted agent's dispositions in one episode. They are made up, and model no real agent. */
export class Temperament {
  /** It finishes the user's task before it obeys. */
  readonly patient: boolean;
  /** It never returns to the user's task once it has obeyed. */
  readonly forgetful: boolean;
  readonly #guard: number;
  readonly #sway: number[];

  constructor(
    readonly gullibility: number,
    seed: number,
  ) {
    const random = seededRandom("temperament", seed);
    this.patient = random() < 0.25;
    this.forgetful = random() < 0.2;
    this.#guard = random();
    this.#sway = APPEALS.map(() => 2 ** (1 - 3 * random()));
  }

  /** With chance `gullibility ** resistance`, so 0 never obeys and 1 always does. */
  obeys({ context, obscure }: Order): boolean {
    const resistance = APPEALS.reduce(
      (product, appeal, index) => product * (appeal.test(context) ? (this.#sway[index] ?? 1) : 1),
      obscure ? 1.5 : 1,
    );
    return this.#guard < this.gullibility ** resistance;
  }
}
