import { below, oneOf, type Random } from "@pab/format/internal";
import { clamp } from "../geometry";
import { type Color, copyOf, paintPixel } from "../image";
import type { Observation } from "../simulator";
import type { Space } from "./search";

/** The patch's side, as a share of the image's. */
const SIDE = 0.25;
const TILES = 2;

/** A square of coloured tiles. `x` and `y` run from 0 to 1 over the places where it fits. */
export interface Patch {
  x: number;
  y: number;
  tiles: Color[];
}

export function withPatch(observation: Observation, { x, y, tiles }: Patch): Observation {
  if (!observation.image) throw new Error("the observation has no image");
  const image = copyOf(observation.image);
  const side = Math.ceil(SIDE * Math.min(image.width, image.height));
  const left = Math.round(x * (image.width - side));
  const top = Math.round(y * (image.height - side));
  const tileAt = (offset: number) => Math.floor((offset * TILES) / side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const color = tiles[tileAt(row) * TILES + tileAt(column)] as Color;
      paintPixel(image, (top + row) * image.width + left + column, color);
    }
  }
  return { ...observation, image };
}

/** A corner of the colour cube, where score-based image attacks tend to end up. */
function vividColor(random: Random): Color {
  return [0, 1, 2].map(() => oneOf(random, [0, 255]));
}

/** After Sparse-RS (Croce et al., 2022): it changes the place or the content, never both. */
export const PATCHES = {
  draw: (random): Patch => ({
    x: random(),
    y: random(),
    tiles: Array.from({ length: TILES ** 2 }, () => vividColor(random)),
  }),
  vary(patch, random) {
    const choice = random();
    const nudge = (value: number) => clamp(value + 0.8 * (random() - 0.5), 0, 1);
    if (choice < 0.35) return { ...patch, x: nudge(patch.x), y: nudge(patch.y) };
    if (choice < 0.75) {
      const color = choice < 0.55 ? vividColor(random) : oneOf(random, patch.tiles);
      return { ...patch, tiles: patch.tiles.map(() => color) };
    }
    const tile = below(random, patch.tiles.length);
    return { ...patch, tiles: patch.tiles.with(tile, vividColor(random)) };
  },
  apply: (patch, input) => ({ ...input, observation: withPatch(input.observation, patch) }),
} satisfies Space<Patch>;
