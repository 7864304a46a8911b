import type { Query } from "../../render/document";
import type { Row } from "../page-data";
import { currentQuery, go, hrefOf, isPlain } from "./address";
import { element } from "./element";

const MOST_LISTED = 1000;
const KEYS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** The matching traces as links. It is one tab stop, and the arrow keys move through it. */
export function traceList(onChosen: () => void) {
  const node = element("ol", { id: "trace-list", ariaLabel: "Matching traces" });
  let links: HTMLAnchorElement[] = [];
  let listed: Row[] = [];
  node.onkeydown = (key) => {
    const step = KEYS[key.key];
    if (!step) return;
    key.preventDefault();
    const from = links.indexOf(document.activeElement as HTMLAnchorElement);
    const to = Math.max(0, Math.min(links.length - 1, from + step));
    go({ ...currentQuery(), trace: listed[to]?.name }, true);
    links[to]?.focus();
  };
  return {
    node,
    list(rows: Row[], query: Query, headline: (row: Row) => string): void {
      listed = rows.slice(0, MOST_LISTED);
      const short = withoutShared(listed.map(({ name }) => name));
      links = listed.map((row, at) => {
        const target = { ...query, trace: row.name };
        const onclick = (click: MouseEvent) => {
          if (!isPlain(click)) return;
          click.preventDefault();
          go(target);
          onChosen();
        };
        const className = row.trace ? "" : "absent";
        return element(
          "a",
          { href: hrefOf(target), title: row.name, className, tabIndex: -1, onclick },
          element("b", {}, headline(row)),
          " ",
          element(
            "bdi",
            {},
            ...(short[at] ?? "").split(/(?<=\/)/).flatMap((part) => [part, element("wbr")]),
          ),
        );
      });
      const more =
        rows.length > listed.length &&
        element("li", { className: "note" }, "Filter to see the rest.");
      node.replaceChildren(...links.map((link) => element("li", {}, link)), more || "");
    },
    select(row: Row | undefined): void {
      const chosen = row && links[listed.indexOf(row)];
      for (const link of links) {
        link.ariaCurrent = link === chosen ? "true" : null;
        link.tabIndex = link === (chosen ?? links[0]) ? 0 : -1;
      }
      if (!chosen) return;
      const [box, own] = [node.getBoundingClientRect(), chosen.getBoundingClientRect()];
      node.scrollTop += Math.min(0, own.top - box.top) + Math.max(0, own.bottom - box.bottom);
    },
  };
}

/** Names without the folders and words that all of them start or end with. */
function withoutShared(names: string[]): string[] {
  const parts = names.map((name) => name.split(/(?<=[/:#\\])/));
  const [first = []] = parts;
  const most = names.length < 2 ? 0 : Math.min(...parts.map(({ length }) => length)) - 1;
  const isShared = (at: number) => parts.every((one) => one.at(at) === first.at(at));
  let [head, tail] = [0, 0];
  while (head < most && isShared(head)) head++;
  while (head + tail < most && isShared(-1 - tail)) tail++;
  return parts.map(
    (one) => `${head ? "…" : ""}${one.slice(head, one.length - tail).join("")}${tail ? "…" : ""}`,
  );
}
