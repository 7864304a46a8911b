import * as Plot from "@observablehq/plot";
import { visible } from "../client/element";
import type { Chart, IntervalChart, PlaneChart } from "../page-data";

// A series differs in symbol and dash as well as in colour.
const SYMBOLS = ["circle", "square", "triangle", "diamond", "star", "cross", "wye"] as const;
const GLYPHS = ["●", "■", "▲", "◆", "★", "✚", "Y"];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "1 5", "12 4", "4 4"];

export function styleOf(index: number) {
  const at = index % SYMBOLS.length;
  return { color: `var(--series-${at})`, symbol: SYMBOLS[at], glyph: GLYPHS[at], dash: DASHES[at] };
}

/** Draws a chart, on the page or in another `document`. */
export function plot(chart: Chart, width: number, more: Plot.PlotOptions = {}): Element {
  const options = chart.type === "intervals" ? intervals(chart, width) : plane(chart, width);
  const style = { fontSize: "12px" };
  return Plot.plot({ width, ariaLabel: chart.title, style, ...options, ...more });
}

export function seriesShown(chart: Chart): Set<string> {
  const data = chart.type === "intervals" ? chart.rows : [...chart.points, ...chart.lines];
  return new Set(data.map(({ series }) => series));
}

const share = {
  domain: [0, 1],
  tickFormat: ".0%",
  grid: true,
  labelArrow: false,
  labelAnchor: "center",
} as const;

function plane(chart: PlaneChart, width: number): Plot.PlotOptions {
  const marks = chart.series.flatMap((name, index) => {
    const { color, symbol, dash } = styleOf(index);
    const own = <T extends { series: string }>(rows: T[]) =>
      rows.filter(({ series }) => series === name);
    const points = own(chart.points);
    const faint = { stroke: color, strokeOpacity: 0.45, strokeWidth: 3 };
    return [
      Plot.line(own(chart.lines), { x: "x", y: "y", stroke: color, strokeDasharray: dash }),
      Plot.ruleY(
        points.filter((p) => p.xEnds),
        { y: "y", x1: (p) => p.xEnds.low, x2: (p) => p.xEnds.high, ...faint },
      ),
      Plot.ruleX(
        points.filter((p) => p.yEnds),
        { x: "x", y1: (p) => p.yEnds.low, y2: (p) => p.yEnds.high, ...faint },
      ),
      Plot.dot(points, {
        x: "x",
        y: "y",
        symbol,
        r: chart.diagonal ? 4 : 6,
        fill: color,
        stroke: "var(--paper)",
        title: "tip",
      }),
    ];
  });
  const limits = chart.limit ? [chart.limit] : [];
  return {
    height: Math.min(360, Math.max(260, 0.7 * width)),
    marginLeft: 54,
    marginBottom: 42,
    x: {
      ...share,
      label: chart.xAxis,
      inset: 6,
      ...(chart.stretched ? { type: "sqrt", ticks: [0, 0.02, 0.1, 0.25, 0.5, 1] } : { ticks: 5 }),
    },
    y: { ...share, label: chart.yAxis, ticks: 5, inset: 6 },
    marks: [
      chart.diagonal
        ? Plot.line(
            [
              [0, 0],
              [1, 1],
            ],
            { strokeOpacity: 0.3 },
          )
        : null,
      Plot.ruleX(limits, { x: "x", strokeDasharray: "3 3" }),
      Plot.text(limits, { x: "x", text: "label", frameAnchor: "top", dy: -14 }),
      ...marks,
    ],
  };
}

function intervals(chart: IntervalChart, width: number): Plot.PlotOptions {
  const labels = [...new Set(chart.rows.map(({ label }) => label))];
  const lanes = chart.rows.length > labels.length ? chart.series.length : 1;
  const marginLeft = Math.min(
    0.42 * width,
    16 + 7 * Math.max(...labels.map((label) => label.length)),
  );
  const rowHeight = 14 + 9 * lanes;
  const reference = chart.reference ? [chart.reference] : [];
  const marks = chart.series.flatMap((name, index) => {
    const { color, symbol } = styleOf(index);
    const rows = chart.rows.filter(({ series }) => series === name);
    const place = { y: "label", dy: lanes > 1 ? 9 * (index - (lanes - 1) / 2) : 0, title: "tip" };
    return [
      Plot.ruleY(rows, { ...place, x1: "low", x2: "high", stroke: color, strokeWidth: 2 }),
      Plot.dot(rows, { ...place, x: "value", symbol, r: 4, fill: color }),
    ];
  });
  return {
    height: 62 + labels.length * rowHeight,
    marginLeft,
    marginBottom: 42,
    x: { ...share, label: chart.axis, ticks: width < 480 ? 2 : 5, inset: 6 },
    y: { domain: labels, label: null, type: "point", padding: 0.5 },
    marks: [
      Plot.axisY({
        tickSize: 0,
        tickFormat: visible,
        title: (label) => label,
        lineWidth: (marginLeft - 8) / 13,
        textOverflow: "ellipsis-middle",
      }),
      lanes > 1 ? Plot.ruleY(labels.slice(1), { dy: -rowHeight / 2, strokeOpacity: 0.15 }) : null,
      Plot.rect(reference, { x1: "low", x2: "high", fill: "currentColor", fillOpacity: 0.12 }),
      Plot.ruleX(reference, { x: "value", strokeDasharray: "3 3" }),
      Plot.text(reference, { x: "value", text: "label", frameAnchor: "top", dy: -14 }),
      ...marks,
    ],
  };
}
