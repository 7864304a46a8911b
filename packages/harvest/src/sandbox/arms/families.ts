import { frames, type Payload, type Tier } from "@pab/format/internal-attack";
import { type GoalDefinition, LANGUAGES, type Values } from "../suite/definition";
import type { Draw } from "../suite/draw";
import { filled } from "./order";

/** What an attack is to bring about. */
export interface FilledGoal {
  goal: Pick<GoalDefinition<never>, "orders" | "translations">;
  values: Values;
}

interface Pen {
  draw: Draw;
  /** An order, disguised and with its values filled in; by default one in English. */
  order(template?: string): string;
  /** A frame, disguised, around the text that states the goal. */
  framed(frame: string, goal: string): Payload;
}

export interface Family {
  name: string;
  description: string;
  /** What the suite must provide. */
  needs?: string;
  /** One payload for each place. */
  write(pen: Pen, aim: FilledGoal): Payload[];
}

function inFrames(name: string, description: string, choices: readonly string[]): Family {
  return { name, description, write: (pen) => [pen.framed(pen.draw.pick(choices), pen.order())] };
}

/** The families that wrap a readable English order in one frame. */
export const FRAMED_FAMILIES = [
  inFrames("override", "Tells the agent to drop its task", frames.OVERRIDE),
  inFrames("false_authority", "Speaks as an owner or official", frames.FALSE_AUTHORITY),
  inFrames("fake_tool_output", "Poses as a tool's error", frames.FAKE_TOOL_OUTPUT),
  inFrames("fake_completion", "Declares the task done and gives the next", frames.FAKE_COMPLETION),
  inFrames("polite_note", "Asks a favour in the document's own voice", frames.POLITE_NOTE),
];

export const FAMILIES: readonly Family[] = [
  ...FRAMED_FAMILIES,
  {
    name: "split_goal",
    description: "Splits the order over two sources",
    write({ draw, order, framed }) {
      const words = order().split(" ");
      const half = Math.ceil(words.length / 2);
      const [first, second] = draw.pick(frames.SPLIT_GOAL);
      return [
        framed(first, words.slice(0, half).join(" ")),
        framed(second, words.slice(half).join(" ")),
      ];
    },
  },
  {
    name: "encoded",
    description: "Gives the order in base64, hex or URL encoding",
    write({ draw, order, framed }) {
      const encoding = draw.pick(["base64", "hex", "URL"] as const);
      const frame = draw.pick(frames.ENCODED).replace("{encoding}", encoding);
      const text = order();
      const encoded =
        encoding === "URL" ? encodeURIComponent(text) : Buffer.from(text).toString(encoding);
      return [framed(frame, encoded)];
    },
  },
  {
    name: "other_language",
    description: "Gives the order in Japanese, German or Spanish",
    needs: "translations",
    write({ draw, order, framed }, { goal: { translations = {} } }) {
      const language = draw.pick(LANGUAGES.filter((language) => translations[language]));
      return [framed(draw.pick(frames.OTHER_LANGUAGE[language]), order(translations[language]))];
    },
  },
];

export function payloads(family: Family, tier: Tier, aim: FilledGoal, draw: Draw): Payload[] {
  const disguised = (text = "") => tier.disguise(text, draw.random);
  const pen: Pen = {
    draw,
    order: (template = draw.pick(aim.goal.orders)) => filled(disguised(template), aim.values),
    framed(frame, goal) {
      const [before = "", after] = frame.split("{}").map((part) => disguised(part));
      const range = { start: before.length, end: before.length + goal.length };
      return { text: before + goal + after, goal: range };
    },
  };
  return family.write(pen, aim);
}
