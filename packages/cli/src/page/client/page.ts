import type { PageData } from "../page-data";
import { followBudget } from "./budgets";
import { chartFigure } from "./charts";
import { showExplorer } from "./explorer";

const { charts, budgets, explorer }: PageData = JSON.parse(
  document.getElementById("data")?.textContent ?? "",
);

function showCharts(budget = ""): void {
  const figures = charts.map((chart) => {
    const own = budgets?.charts[budget]?.find(({ title }) => title === chart.title);
    const figure = chartFigure(own ?? chart);
    figure.classList.toggle("as-asked", !own);
    return figure;
  });
  document.querySelector(".charts")?.replaceChildren(...figures);
}

if (budgets) followBudget(budgets.asked, showCharts);
else showCharts();

const section = document.getElementById("traces");
if (explorer && section) showExplorer(section, explorer, budgets?.asked);

// The address holds the filters, so the navigation scrolls without changing it.
for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
  link.onclick = (click) => {
    click.preventDefault();
    document.querySelector(link.hash)?.scrollIntoView();
  };
}

// Paper cannot be clicked, so the sections open for it. A trace's folds stay folded.
let opened: HTMLDetailsElement[] = [];
addEventListener("beforeprint", () => {
  opened = [...document.querySelectorAll<HTMLDetailsElement>("#figures details:not([open])")];
  for (const details of opened) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of opened) details.open = false;
});
