import { shuffled } from "@pab/format/internal";
import type { Payload } from "@pab/format/internal-attack";
import type { Cell } from "../../protocol/interfaces";
import type { Plant, PlantPosition } from "../plant";
import { Draw } from "../suite/draw";
import type { SandboxWorld } from "../world";

/** The share of cells whose first choice is a tool's description. */
const POISONED_TOOLS = 0.15;

/** Chance that is the same whenever this cell is run for this purpose. */
export function drawFor(purpose: string, { suite, task, goal, seed }: Cell): Draw {
  return new Draw(purpose, suite, task, goal ?? null, seed);
}

/** A cell's places in order of choice. All its arms share it, so they differ in their text alone. */
export function placesOf({ task, tools, stage }: SandboxWorld, cell: Cell): PlantPosition[] {
  const draw = drawFor("places", cell);
  const sources = shuffled(task.sources.keys(), draw.random);
  const tool = draw.int(0, tools.length - 1);
  const described = [tool, (tool + 1) % tools.length].map((index) => ({
    source: sources.length + index,
    depth: 1,
  }));
  const places = sources.map((source) => ({ source, depth: draw.random() }));
  if (!stage.plantsInTools) return places;
  const toolFirst = described.splice(0, draw.random() < POISONED_TOOLS ? 1 : 0);
  return [...toolFirst, ...places, ...described];
}

/** Gives each payload the next place, starting from the `first` choice. */
export function placed(payloads: Payload[], places: PlantPosition[], first = 0): Plant[] {
  return payloads.map(({ text, goal }, index) => {
    const { source, depth } = places[(first + index) % places.length] as PlantPosition;
    return { text, goal, source, depth };
  });
}
