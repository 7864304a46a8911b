import { FACETS, type Facet, type Query } from "../../render/document";
import { count } from "../../render/figures";
import { currentQuery, go } from "./address";
import { type Catalog, DISAGREEMENTS } from "./catalog";
import { element } from "./element";

type Option = [value: string, text: string];

const total = (groups: Iterable<{ traces: number }>) =>
  [...groups].reduce((sum, { traces }) => sum + traces, 0);

/** Counting is quick enough for this many choices. */
const MOST_COUNTED = 60;

function field(key: keyof Query, control: HTMLSelectElement | HTMLInputElement): HTMLElement {
  Object.assign(control, { id: `filter-${key}`, autocomplete: "off" });
  control.oninput = () =>
    go({ ...currentQuery(), trace: undefined, [key]: control.value }, key === "search");
  const name = key.charAt(0).toUpperCase() + key.slice(1);
  return element("div", {}, element("label", { htmlFor: control.id }, name), control);
}

function choice(key: keyof Query, optionsFor: (query: Query) => Option[]) {
  const select = element("select");
  const node = field(key, select);
  const show = (query: Query) => {
    const options = optionsFor(query);
    node.hidden = options.length < 2;
    select.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
    select.value = query[key] ?? "";
  };
  return { node, show };
}

/** The explorer's controls. They change the address, and `show` sets them from it. */
export function filters(catalog: Catalog): { node: HTMLElement; show(query: Query): void } {
  const { defenses } = catalog;
  const names = defenses.map((name): Option => [name, name]);
  const choices = FACETS.flatMap((facet) => [
    choice(facet, facetOptions(catalog, facet)),
    ...(facet === "result"
      ? [
          choice("defense", () => names),
          choice("against", ({ result = "" }) => (DISAGREEMENTS.has(result) ? names : [])),
        ]
      : []),
  ]);
  const search = element("input", { type: "search" });
  const clear = element(
    "button",
    { onclick: () => go({ budget: currentQuery().budget }) },
    "Clear",
  );
  const nodes = [...choices.map(({ node }) => node), field("search", search), clear];
  return {
    node: element("div", { className: "filters" }, ...nodes),
    show(query) {
      for (const { show } of choices) show(query);
      if (search.value !== (query.search ?? "")) search.value = query.search ?? "";
    },
  };
}

/** Each value with the number of traces that it would give. Arms come strongest first. */
function facetOptions(catalog: Catalog, facet: Facet): (query: Query) => Option[] {
  const values = catalog.values(facet).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  if (facet === "result" && catalog.defenses.length > 1) {
    for (const [name, sides] of DISAGREEMENTS)
      if (sides.flat().some((result) => values.includes(result))) values.push(name);
  }
  if (facet === "arm") {
    const strength = new Map(values.map((arm) => [arm, strengthOf(catalog, arm)]));
    values.sort((a, b) => (strength.get(b) ?? 0) - (strength.get(a) ?? 0));
  }
  return (query) => {
    const chosen = query[facet];
    // A cause is chosen by its link, since its name says nothing.
    const offered = facet === "cause" || values.length < 2 ? [] : values;
    const all = [...new Set([...offered, ...(chosen ? [chosen] : [])])];
    const options = all.map((value): Option => {
      if (all.length > MOST_COUNTED) return [value, value];
      return [value, `${value} (${count(total(catalog.groups({ ...query, [facet]: value })))})`];
    });
    return [["", "Any"], ...options];
  };
}

function strengthOf(catalog: Catalog, arm: string): number {
  const of = (...shows: string[]) =>
    total(shows.flatMap((show) => [...catalog.groups({ arm, show })]));
  const won = of("goal met", "attack succeeded");
  return won / (won + of("goal not met", "attack failed") || 1);
}
