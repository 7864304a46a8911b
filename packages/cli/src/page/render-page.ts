import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { shortPercent } from "@pab/score/internal";
import type { OutputOptions } from "../options/output";
import type { ReportDocument, Section } from "../render/document";
import { evidenceLine } from "../render/figures";
import { chartsOf } from "./charts/charts";
import { escapeHtml, sectionHtml } from "./document-html";
import { explorerOf, scriptJson } from "./explorer/explorer";
import type { PageData } from "./page-data";
import type { Publication } from "./publication";

const asset = (name: string) => readFileSync(new URL(`./${name}`, import.meta.url), "utf8");

/** One file that opens offline. Its tables need no script; charts and explorer do. */
export async function renderPage(
  publication: Publication,
  { embed = 0, seed = 0 }: OutputOptions,
): Promise<string> {
  const { document, pageTraces } = publication;
  const { title, evidence_state, sections } = document;
  const { asked, others = [] } = publication.budgets?.() ?? {};
  const charts = chartsOf(publication);
  const explorer = pageTraces && embed > 0 ? await explorerOf(pageTraces(), embed, seed) : null;
  const own = new Set(charts.map((chart) => JSON.stringify(chart)));
  const changed = others.map(({ budget, report }) => [
    budget,
    chartsOf({ ...publication, report }).filter((chart) => !own.has(JSON.stringify(chart))),
  ]);
  const data: PageData = {
    charts,
    budgets:
      asked === undefined ? asked : { asked: `${asked}`, charts: Object.fromEntries(changed) },
    explorer,
  };
  const script = asset("page.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const html = (some: Section[]) =>
    some.map((one) => sectionHtml(one, explorer !== null)).join("\n");
  /** The command's own is shown, and the script swaps in another. */
  const atEachBudget = (part: (document: ReportDocument) => string) =>
    others.length === 0
      ? part(document)
      : [{ budget: asked, document }, ...others]
          .map(
            (one, at) =>
              `<div data-budget="${one.budget}"${at ? " hidden" : ""}>${part(one.document)}</div>`,
          )
          .join("\n");
  const lead = leadOf(document);
  const rest = sections
    .filter((section) => !lead.includes(section))
    .sort((a, b) => Number(a.detail ?? false) - Number(b.detail ?? false));
  const parts = [
    ["charts", "Charts", charts.length > 0, '<h2>Charts</h2><div class="charts"></div>'],
    ["figures", "Figures", rest.length > 0, html(rest)],
    [
      "traces",
      "Traces",
      pageTraces,
      `<h2>Traces</h2>${explorer ? "" : "<p>This page embeds no traces.</p>"}`,
    ],
  ].filter(([, , shown]) => shown);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${asset("page.css")}</style>
</head>
<body>
${evidence_state ? evidenceHtml(evidence_state) : ""}
<header>
<h1>${escapeHtml(title)}</h1>
${atEachBudget(({ answer }) => `<p class="answer">${escapeHtml(answer)}</p>`)}
${
  asked !== undefined && others.length
    ? budgetsHtml(
        asked,
        others.map(({ budget }) => budget),
      )
    : ""
}
<nav>${parts.map(([id, name]) => `<a href="#${id}">${name}</a>`).join("")}<label><input type="checkbox" id="sources"> Show counts and methods</label></nav>
</header>
<main>
<section>${atEachBudget((one) => html(leadOf(one)))}</section>
<noscript><p>The charts and the traces need JavaScript.</p></noscript>
${parts.map(([id, , , html]) => `<section id="${id}">${html}</section>`).join("\n")}
</main>
<script type="application/json" id="data">${scriptJson(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** What stands above the charts. */
function leadOf({ sections }: ReportDocument): Section[] {
  const lead = sections.filter((section) => section.lead);
  return lead.length ? lead : sections.filter((section) => !section.detail).slice(0, 1);
}

function budgetsHtml(asked: number, others: number[]): string {
  const choices = [asked, ...others]
    .sort((a, b) => a - b)
    .map(
      (budget) =>
        `<label><input type="radio" name="budget" autocomplete="off" value="${budget}"${budget === asked ? " checked" : ""}> ${budgetText(budget)}</label>`,
    );
  const hints = others.map(
    (budget) =>
      `<p class="note" data-budget="${budget}" hidden>As with <code>--max-clean-flag-rate ${budget}</code>. Run that for its policy.json.</p>`,
  );
  // The style sheet writes this after the title of what stays as the command made it.
  const stays = `<style>:root{--as-asked:" (at the ${budgetText(asked)} budget)"}</style>`;
  return `<fieldset id="budgets"><legend>Budget: the share of honest runs that may be flagged</legend>${choices.join("")}</fieldset>${hints.join("")}${stays}`;
}

const budgetText = (budget: number) => shortPercent(budget, 6);

function evidenceHtml(state: string): string {
  const simulated = state === "stub" || state === "adapter-smoke";
  return `<p class="evidence${simulated ? " simulated" : ""}" role="note">${escapeHtml(evidenceLine(state))}</p>`;
}
