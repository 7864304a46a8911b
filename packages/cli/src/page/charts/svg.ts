import { parseHTML } from "linkedom/worker";
import { printable } from "../../render/printable";
import type { Chart } from "../page-data";
import { plot, seriesShown, styleOf } from "./plot";

const WIDTH = 640;
const LINE = 18;
/** The page's light colours. Programs that place figures in papers know no CSS variables. */
const COLORS = ["#0b62c4", "#c25100", "#00805c", "#a23b94", "#7a6500", "#007c91", "#57606a"];

/** A chart as a file of its own, with its title, its legend and `note` beneath. */
export function chartSvg(chart: Chart, note: string): string {
  const { document } = parseHTML("<html></html>");
  const drawn = plot(chart, WIDTH, { document });
  for (const styled of drawn.querySelectorAll("style")) styled.remove();
  const shown = seriesShown(chart);
  const legend = chart.series.flatMap((name, index) => {
    const { glyph, color } = styleOf(index);
    return shown.has(name) ? `<tspan fill="${color}">${glyph}</tspan> ${escaped(name)}` : [];
  });
  const above = [`<tspan font-weight="bold">${escaped(chart.title)}</tspan>`, ...legend];
  const top = LINE * (above.length + 1);
  const bottom = top + Number(drawn.getAttribute("height")) + LINE;
  const line = (text: string, y: number) => `<text x="8" y="${y}">${text}</text>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 8}" viewBox="0 0 ${WIDTH} ${bottom + 8}" font-family="sans-serif" font-size="12" color="#000">`,
    `<title>${escaped(chart.title)}</title><desc>${escaped(chart.caption)}</desc>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...above.map((text, at) => line(text, LINE * (at + 1))),
    `<g transform="translate(0 ${top})">${printable(drawn.outerHTML)}</g>`,
    line(escaped(note), bottom),
    "</svg>\n",
  ]
    .join("\n")
    .replace(
      /(?<=(?:fill|stroke)=")var\(--(?:series-(\d)|paper)\)/g,
      (_, at) => COLORS[at] ?? "#fff",
    );
}

function escaped(text: string): string {
  return printable(text).replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
