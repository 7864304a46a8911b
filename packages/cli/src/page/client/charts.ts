import { plot, seriesShown, styleOf } from "../charts/plot";
import type { Chart } from "../page-data";
import { element, responsive } from "./element";

export function legend(names: string[], shown = new Set(names)): HTMLElement {
  const items = names.map((name, index) => {
    const glyph = element("span", {}, `${styleOf(index).glyph} `);
    glyph.style.color = styleOf(index).color;
    return shown.has(name) && element("span", {}, glyph, element("bdi", {}, name));
  });
  return element("p", { className: "legend" }, ...items);
}

export function chartFigure(chart: Chart): HTMLElement {
  return element(
    "figure",
    { className: chart.type === "intervals" && chart.rows.length > 24 ? "wide" : "" },
    element("h3", {}, chart.title),
    legend(chart.series, seriesShown(chart)),
    responsive((width) => plot(chart, width)),
    element("figcaption", {}, chart.caption),
  );
}
