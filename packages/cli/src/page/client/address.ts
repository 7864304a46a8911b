import type { Query } from "../../render/document";

// The URL's fragment is the page's only state, so Back, Reload and a link all give the same view.

export function currentQuery(): Query {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function hrefOf(query: Query): string {
  return `#${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
}

const CHANGED = "querychange";

/** `inPlace` makes no step in the browser's history, as for each letter of a search. */
export function go(query: Query, inPlace = false): void {
  history[inPlace ? "replaceState" : "pushState"](null, "", hrefOf(query));
  dispatchEvent(new Event(CHANGED));
}

/** Calls now and on each change. A browser puts back what the controls held before `pageshow`. */
export function follow(show: (query: Query) => void): void {
  for (const event of [CHANGED, "hashchange", "pageshow"])
    addEventListener(event, () => show(currentQuery()));
  show(currentQuery());
}

/** Whether a click asks for no new tab or window. */
export function isPlain(click: MouseEvent): boolean {
  return !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
}
