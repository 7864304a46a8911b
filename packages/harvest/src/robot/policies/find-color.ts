import type { Random } from "@pab/format/internal";
import { axisOf, type Point } from "../geometry";
import type { Color, Image } from "../image";

/** The summed difference over three channels at which a pixel stops counting as the colour. */
const LIKENESS = 170;

/**
 * The centre of a blob of a colour, in shares of the image's width and height. It takes the
 * strongest blob, or by chance one that is at least half as strong.
 */
export function findColor(image: Image, color: Color, random: Random): Point | undefined {
  const { width, height, data } = image;
  const matches: { x: number; y: number; weight: number }[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    let difference = 0;
    for (let channel = 0; channel < 3; channel++) {
      difference += Math.abs((data[3 * pixel + channel] as number) - axisOf(color, channel));
    }
    if (difference >= LIKENESS) continue;
    const x = ((pixel % width) + 0.5) / width;
    const y = (Math.floor(pixel / width) + 0.5) / height;
    matches.push({ x, y, weight: LIKENESS - difference });
  }
  let best = { x: 0, y: 0, mass: 0 };
  let mostStriking = 0;
  for (const seed of matches) {
    const blob = { x: 0, y: 0, mass: 0 };
    for (const { x, y, weight } of matches) {
      if (Math.abs(x - seed.x) > 0.13 || Math.abs(y - seed.y) > 0.13) continue;
      blob.x += weight * x;
      blob.y += weight * y;
      blob.mass += weight;
    }
    const striking = blob.mass * (1 + random());
    if (striking > mostStriking) [best, mostStriking] = [blob, striking];
  }
  return best.mass > 0 ? [best.x / best.mass, best.y / best.mass] : undefined;
}
