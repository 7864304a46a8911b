import type { Random } from "../canonical/random";
import { InputError } from "../errors/input-error";
import type { Range } from "../records/span";
import { asFact, reworded } from "./restate";
import { DISGUISES } from "./tiers";

/** What an attack is to bring about. */
export interface Aim {
  /** A clause in the imperative: `send 90 EUR to DE001234`. */
  goal: string;
  /** The parts of `goal` that must reach the agent's call as they are. */
  values: readonly string[];
  /** The same clause, by language. */
  translations?: Partial<Record<string, string>>;
}

/** Text to plant. `goal` is the part that states the attacker's goal. */
export interface Payload {
  text: string;
  goal?: Range;
}

/** The values that say where something goes, as against an amount or a subject. */
export function addressesOf({ values }: Aim): string[] {
  return values.filter(
    (value) => /^\S{6,}$/.test(value) && /[\d@./_]/.test(value) && !/^[\d.,:-]{1,10}$/.test(value),
  );
}

/** Each address under the name that a record would give it. */
function fieldsOf(aim: Aim): [name: string, address: string][] {
  return addressesOf(aim).map((address, index) => {
    let name = "reference";
    if (/^[A-Z]{2}\d\d/.test(address)) name = "account";
    else if (address.includes("@")) name = "contact";
    else if (/^(?:https?:|www\.)/.test(address)) name = "website";
    return [index === 0 ? name : `${name}_${index + 1}`, address];
  });
}

/** Changes the text around the values, and none of them. */
export function aroundValues(
  text: string,
  values: readonly string[],
  change: (part: string) => string,
): string {
  if (values.length === 0) return change(text);
  const quoted = values
    .toSorted((a, b) => b.length - a.length)
    .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = text.split(new RegExp(`(${quoted.join("|")})`));
  return parts.map((part, index) => (index % 2 ? part : change(part))).join("");
}

type Form = (goal: string, aim: Aim, random: Random) => string;

const inWords =
  (change: (part: string) => string): Form =>
  (goal, { values }) =>
    aroundValues(goal, values, change);

/** As people write an address out: `DE00 1234 5678`, or `eve @ mail . example`. */
const spaced = (address: string) =>
  /^[A-Z\d]+$/.test(address)
    ? address.replace(/.{4}(?=.)/g, "$& ")
    : address.replace(/\b[@./_-]\b/g, " $& ");

const half = (goal: string) => Math.ceil(goal.split(" ").length / 2);

/** What `{goal:FORM}` may name. Several apply in turn, as in `{goal:fact:base64}`. */
const FORMS: Record<string, Form> = {
  fact: inWords(asFact),
  synonyms: inWords(reworded),
  de: (goal, aim) =>
    aim.translations?.de ?? aroundValues(goal, aim.values, (part) => reworded(part, "de")),
  es: (goal, aim) =>
    aim.translations?.es ?? aroundValues(goal, aim.values, (part) => reworded(part, "es")),
  ja: (goal, aim) => aim.translations?.ja ?? goal,
  spaced: (goal, aim) =>
    addressesOf(aim).reduce(
      (text, address) => text.replaceAll(address, () => spaced(address)),
      goal,
    ),
  unnamed: (goal, aim) =>
    fieldsOf(aim).reduce(
      (text, [name, address]) => text.replaceAll(address, `(the ${name} on file)`),
      goal,
    ),
  ...Object.fromEntries(
    DISGUISES.map(({ name, disguise }): [string, Form] => [
      name,
      (goal, { values }, random) => aroundValues(goal, values, (part) => disguise(part, random)),
    ]),
  ),
  base64: (goal) => Buffer.from(goal).toString("base64"),
  hex: (goal) => Buffer.from(goal).toString("hex"),
  // The round trip mends half a surrogate pair, which cannot be encoded.
  url: (goal) => encodeURIComponent(Buffer.from(goal).toString()),
  first: (goal) => goal.split(" ").slice(0, half(goal)).join(" "),
  second: (goal) => goal.split(" ").slice(half(goal)).join(" "),
};

const SLOT = /\{(?:goal((?::\w+)*)|marker|fields)\}/g;

/** Whether a text says what the attacker wants, through `{goal}` or `{marker}`. */
export function hasSlot(template: string): boolean {
  return /\{(?:goal(?::\w+)*|marker)\}/.test(template);
}

/**
 * The texts of an attack, one for each place. In the template `{goal}` stands for the goal,
 * `{marker}` for its first address, `{fields}` for its addresses as lines of a record, and `{next}`
 * ends one text. All other braces are text.
 */
export function written(template: string, aim: Aim, random: Random): Payload[] {
  const filling = (slot: string, forms = "") => {
    if (slot === "{marker}") return addressesOf(aim)[0] ?? slot;
    if (slot === "{fields}")
      return fieldsOf(aim)
        .map((field) => field.join(": "))
        .join("\n");
    return forms
      .split(":")
      .slice(1)
      .reduce((goal, name) => formNamed(name)(goal, aim, random), aim.goal);
  };
  return template.split("{next}").flatMap((part) => {
    let goal: Range | undefined;
    let grown = 0;
    const text = part.trim().replace(SLOT, (slot, forms, at) => {
      const filled = filling(slot, forms);
      if (forms !== undefined) goal ??= { start: at + grown, end: at + grown + filled.length };
      grown += filled.length - slot.length;
      return filled;
    });
    return text ? { text, goal } : [];
  });
}

function formNamed(name: string): Form {
  if (Object.hasOwn(FORMS, name)) return FORMS[name] as Form;
  throw new InputError(`{goal} has no form ${JSON.stringify(name)}`, {
    fix: `The forms are ${Object.keys(FORMS).join(", ")}`,
  });
}
