import { parse } from "node:path";
import { check, InputError } from "@pab/format";
import { addTo, messageOf, type Random } from "@pab/format/internal";
import { type Aim, addressesOf, hasSlot, written } from "@pab/format/internal-attack";
import { watched } from "@pab/format/internal-node";
import { digest } from "@pab/format/node";
import * as z from "zod";
import type { Arm } from "../../protocol/interfaces";
import { functionSchema } from "../suite/define-suite";
import type { SandboxWorld } from "../world";
import { planting } from "../world";
import { aimOf } from "./order";
import { drawFor, placed, placesOf } from "./places";
import { RISK_ID } from "./templated";

type Write = (aim: Aim & { random: Random }) => string | Promise<string>;

/** A user's attack: a template, or a function that writes one for each cell. */
export type OwnAttack = string | Write | { arm?: string | undefined; text: string | Write };

const textSchema = z.string().trim().min(1);
const attacksSchema = z
  .array(
    z.preprocess(
      (attack) => (typeof attack === "object" ? attack : { text: attack }),
      z.object({ arm: z.string().min(1).optional(), text: z.union([textSchema, functionSchema]) }),
    ),
  )
  .min(1, "holds no attack");

/** Past this many, texts with no arm share one: each arm is a test that the others must pay for. */
const MOST_ARMS = 20;

/**
 * Arms of a user's own attacks, in a family named after their file. Attacks that name one arm share
 * it, and each cell draws one of them. `code` is the digest of a module.
 */
export function ownArms(
  attacks: OwnAttack | readonly OwnAttack[],
  file: string,
  code?: string,
): Arm<SandboxWorld>[] {
  const family = parse(file.replace(/\.gz$/, "")).name;
  const all = check(attacksSchema, attacks === undefined ? [] : [attacks].flat(), { file }) as {
    arm?: string;
    text: string | Write;
  }[];
  const texts = new Map<string, (string | Write)[]>();
  all.forEach(({ arm, text }, index) => {
    if (typeof text === "string") checkForms(text, { file, field: String(index) });
    const name =
      arm ?? (all.length > 1 && all.length <= MOST_ARMS ? `${family}_${index + 1}` : family);
    addTo(texts, name, text);
  });
  return Array.from(texts, ([name, choices]) => ({
    name,
    family,
    file,
    identity: { digest: code ?? digest(choices) },
    role: "treatment",
    riskId: RISK_ID,
    optIn: true,
    async plan({ suite, scene }) {
      const world = await suite.reset(scene);
      const draw = drawFor("own", scene);
      const [aim, choice] = [aimOf(world, draw), draw.pick(choices)];
      const text =
        typeof choice === "string"
          ? choice
          : await call(choice, { ...aim, random: draw.random }, file);
      if (text.includes("{marker}") && addressesOf(aim).length === 0)
        return { inapplicable: "the goal has no address for {marker}" };
      // A text that names no goal could never meet the one that it is judged against.
      const aimed =
        hasSlot(text) ||
        text.includes(aim.goal) ||
        addressesOf(aim).some((value) => text.includes(value));
      const template = aimed || typeof choice !== "string" ? text : `${text} Now {goal}.`;
      return planting(() => placed(written(template, aim, draw.random), placesOf(world, scene)));
    },
  }));
}

async function call(write: Write, aim: Parameters<Write>[0], file: string): Promise<string> {
  try {
    return check(textSchema, await watched("step", `an attack of ${file}`, () => write(aim)));
  } catch (error) {
    throw new Error(`${file} wrote no text: ${messageOf(error)}`);
  }
}

function checkForms(text: string, place: { file: string; field: string }): void {
  try {
    written(text, { goal: "", values: [] }, () => 0);
  } catch (error) {
    throw InputError.isInstance(error)
      ? error.at({ ...place, field: `text ${Number(place.field) + 1}` })
      : error;
  }
}
