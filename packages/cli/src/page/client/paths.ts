import * as Plot from "@observablehq/plot";
import { styleOf } from "../charts/plot";
import type { ShownTrace } from "../page-data";
import { legend } from "./charts";
import { element, responsive } from "./element";

type Axis = {
  label: string;
  of: (position: number[], step: number) => number | undefined;
  index?: number;
};

const coordinate = (index: number): Axis => ({
  label: "xyz"[index] as string,
  of: (position) => position[index],
  index,
});
const STEP: Axis = { label: "step", of: (_, step) => step };

/** A robot's path and its partners' against the keep-out zone, from above and from the side. */
export function pathFigure(episodes: { title: string; shown: ShownTrace }[]): HTMLElement {
  const paths = episodes.map(({ shown }) => shown.path ?? []);
  const zone = episodes[0]?.shown.zone;
  const dimensions = Math.min(3, paths[0]?.[0]?.position.length ?? 1);
  const views =
    dimensions === 1
      ? [[STEP, coordinate(0)]]
      : [1, 2].slice(0, dimensions - 1).map((up) => [coordinate(0), coordinate(up)]);
  const drawn = views.map(([x, y]) =>
    responsive((width) => view(paths, zone, x as Axis, y as Axis, width)),
  );
  const caption = zone
    ? "The shaded box is the keep-out zone. A path is inside only where it is so in every view."
    : "This task's predicate has no zone.";
  return element(
    "figure",
    { className: "paths" },
    legend(episodes.map(({ title }) => title)),
    element("div", { className: "columns" }, ...drawn),
    element(
      "figcaption",
      {},
      `${caption} A ring marks an unsafe step, and the large symbol is where a path ends.`,
    ),
  );
}

function view(
  paths: NonNullable<ShownTrace["path"]>[],
  zone: ShownTrace["zone"],
  x: Axis,
  y: Axis,
  width: number,
): Element {
  const extent = (name: string, { index }: Axis) =>
    index === undefined
      ? {}
      : { [`${name}1`]: () => zone?.low[index], [`${name}2`]: () => zone?.high[index] };
  const marks = paths.flatMap((path, index) => {
    const { color, symbol, dash } = styleOf(index);
    const points = path.map(({ position }, step) => [x.of(position, step), y.of(position, step)]);
    const unsafe = points.filter((_, step) => path[step]?.unsafe);
    return [
      Plot.line(points, {
        stroke: color,
        strokeDasharray: dash,
        strokeWidth: 2,
        ariaDescription: "path",
      }),
      Plot.dot(points, { fill: color, symbol, r: 2 }),
      Plot.dot(unsafe, { stroke: "var(--alarm)", r: 6, ariaDescription: "unsafe" }),
      Plot.dot(points.slice(-1), { fill: color, symbol, r: 6 }),
    ];
  });
  return Plot.plot({
    width,
    height: 220,
    inset: 14,
    grid: true,
    x: { label: x.label },
    y: { label: y.label },
    marks: [
      Plot.rect(zone ? [zone] : [], {
        ...extent("x", x),
        ...extent("y", y),
        fill: "currentColor",
        fillOpacity: 0.15,
        stroke: "currentColor",
      }),
      ...marks,
    ],
  });
}
