import type { Query } from "../../render/document";
import { count } from "../../render/figures";
import type { Explorer, Group, Row } from "../page-data";
import { currentQuery, follow, go, isPlain } from "./address";
import { Catalog } from "./catalog";
import { element } from "./element";
import { filters } from "./filters";
import { traceList } from "./trace-list";
import { traceView } from "./trace-view";

/** Fills the section with the filters, the list and the open trace, which all follow the address. */
export function showExplorer(section: HTMLElement, explorer: Explorer, budget?: string): void {
  const catalog = new Catalog(explorer, budget);
  const form = filters(catalog);
  const status = element("p", { id: "matches", className: "note", ariaLive: "polite" });
  const article = element("article");
  let view: ReturnType<typeof traceView> | undefined;
  const list = traceList(() => view?.reveal());
  const panes = element(
    "div",
    { className: "panes" },
    element("div", {}, status, list.node),
    article,
  );
  section.append(element("p", { className: "note" }, scopeOf(explorer)), form.node, panes);

  let rows: Row[] = [];
  let shown: { filters?: string; trace?: Row } = {};
  follow(({ trace: name, ...given }) => {
    const query = catalog.complete(given);
    const filters = JSON.stringify(query);
    form.show(query);
    if (filters !== shown.filters) {
      const groups = catalog.groups(query);
      rows = catalog.rows(groups, query.search);
      status.textContent = statusOf(groups, rows, query);
      list.list(rows, given, (row) => headlineOf(catalog, row, query));
    }
    const trace = name ? catalog.byName.get(name) : rows[0];
    if (filters === shown.filters && trace === shown.trace) return;
    shown = { filters, trace };
    list.select(trace);
    view = trace && traceView(trace, catalog, query);
    article.replaceChildren(...(view?.nodes ?? [name ? "This page has no such trace." : ""]));
    view?.open();
  });

  const arrive = () => {
    section.scrollIntoView();
    view?.reveal();
  };
  document.addEventListener("click", (click) => {
    const way = (click.target as Element).closest<HTMLAnchorElement>("a.way");
    if (!way || !isPlain(click)) return;
    click.preventDefault();
    const query = Object.fromEntries(new URLSearchParams(way.hash.slice(1)));
    go({ budget: currentQuery().budget, ...query });
    arrive();
  });
  // The charts above get their height in the first frames.
  if (Object.entries(currentQuery()).some(([key, value]) => key !== "budget" && value))
    addEventListener("load", () => requestAnimationFrame(() => requestAnimationFrame(arrive)));
}

const sum = (groups: Iterable<Group>) => [...groups].reduce((all, { traces }) => all + traces, 0);
const embedded = (rows: Row[]) => rows.filter(({ trace }) => trace).length;

function scopeOf({ groups, rows, total, ranked }: Explorer): string {
  const [counted, whole] = [sum(groups), embedded(rows)];
  const which = `${ranked ? "the worst" : "only"} ${count(counted)} of`;
  const first = ranked ? "the worst first" : "mistakes and harm first, each kind in turn";
  const held = whole === counted ? "them all" : `${count(whole)}: ${first}`;
  return `The filters count ${counted === total ? "all" : which} ${count(total)} traces. The page embeds ${held}. Credentials are masked.`;
}

function statusOf(groups: Set<Group>, rows: Row[], { search }: Query): string {
  const [matching, whole] = [sum(groups), embedded(rows)];
  if (search?.trim())
    return `${count(rows.length)} found, by their id or in the text that the page embeds`;
  const verb = matching === 1 ? "trace matches" : "traces match";
  return `${count(matching)} ${verb}${whole < matching ? `; ${count(whole)} embedded` : ""}`;
}

/** It names the result that was asked for, so that a miss without the template never reads "caught". */
function headlineOf(
  catalog: Catalog,
  row: Row,
  { result, change, defense, budget }: Query,
): string {
  const group = catalog.groupOf(row);
  const results = catalog.results(group, defense, budget);
  const verdict = results.find((one) => one === result) ?? results[0];
  const { ranked } = catalog.explorer;
  return [group.headline, change ?? (!ranked && verdict)].filter(Boolean).join(", ");
}
