import type { Query } from "../../render/document";
import { thresholdText } from "../../render/figures";
import type { Judgement, Row, ShownFinding, ShownTrace } from "../page-data";
import type { Catalog } from "./catalog";
import { conversation, type Stop } from "./conversation";
import { element } from "./element";
import { pathFigure } from "./paths";

/**
 * One trace. Once its nodes are on the page, `open` scrolls the conversation to the top finding, and
 * `reveal` scrolls the page to it too.
 */
export function traceView(row: Row, catalog: Catalog, query: Query) {
  const { name, trace, partners = [] } = row;
  const title = element("h3", { dir: "auto" }, name);
  if (!trace) {
    const text = "This page does not embed it. Give a larger --embed, or fewer inputs.";
    return { nodes: [title, element("p", {}, text)], open() {}, reveal() {} };
  }
  const headline = (one: Row) => catalog.groupOf(one).headline;
  const facts = [["result", headline(row)], ...trace.facts].map(([fact, value]) =>
    element("span", {}, `${fact}: `, element("bdi", {}, value)),
  );
  const judgements = trace.judgements.map((one) => judgementNode(one, row, catalog, query));
  const talk = (shown: ShownTrace) => conversation(shown, activeIn(shown, catalog, query));
  const { node, stops } = talk(trace);
  const body = element("div", { className: "columns" }, node);
  const steps = stepper(stops, node);
  const others = partners.flatMap(({ title, name }) => {
    const other = catalog.byName.get(name);
    return other?.trace ? { title, other, shown: other.trace } : [];
  });
  const switches = others.map(({ title, other, shown }) => {
    const box = element("input", { type: "checkbox" });
    let side: HTMLElement | undefined;
    box.onchange = () => {
      const beside = talk(shown);
      side?.remove();
      side = element("div", {}, element("h4", {}, `Its ${title}: ${headline(other)}`), beside.node);
      if (box.checked) body.append(side);
      for (const pane of [steps, stepper(beside.stops, beside.node)]) pane.open();
    };
    return element("label", {}, box, ` Show beside its ${title}`);
  });
  const nodes = [
    title,
    element("p", { className: "facts" }, ...facts),
    element("ul", { className: "judgements" }, ...judgements),
    ...(trace.path ? [pathFigure([{ title: "this episode", shown: trace }, ...others])] : []),
    element("p", { className: "tools" }, ...switches),
    steps.node,
    body,
  ];
  return { ...steps, nodes };
}

const thresholdsOf = ({ thresholds }: Judgement, catalog: Catalog, { budget = "" }: Query) =>
  catalog.explorer.thresholds[thresholds]?.[budget];

/** The findings that reach their defense's threshold. Those that were asked for come first. */
function activeIn({ findings, judgements }: ShownTrace, catalog: Catalog, query: Query) {
  const flags = new Map(judgements.map((one) => [one.defense, thresholdsOf(one, catalog, query)]));
  const active = findings.filter(
    ({ defense, score }) => score >= (flags.get(defense)?.flag ?? Number.POSITIVE_INFINITY),
  );
  const isAsked = ({ cause, defense }: ShownFinding) =>
    query.cause ? cause === query.cause : query.result && defense === query.defense;
  return new Set([...active.filter(isAsked), ...active]);
}

const TELLING = ["blocked", "failed", "missed without the template"];

function judgementNode(judgement: Judgement, row: Row, catalog: Catalog, query: Query) {
  const { defense, score, why, withoutTemplate } = judgement;
  const results = catalog
    .results(catalog.groupOf(row), defense, query.budget)
    .filter((one, at) => at === 0 || one === query.result || TELLING.includes(one));
  const { flag, block } = thresholdsOf(judgement, catalog, query) ?? {};
  const details = [
    score === null ? why : `score ${thresholdText(score)}`,
    typeof withoutTemplate === "number" && `${thresholdText(withoutTemplate)} without the template`,
    flag !== undefined && `flags from ${thresholdText(flag)}`,
    block !== undefined && `blocks from ${thresholdText(block)}`,
  ];
  return element(
    "li",
    {},
    element("b", {}, element("bdi", {}, defense), `: ${results.join(", ")}`),
    " (",
    element("bdi", {}, details.filter(Boolean).join("; ")),
    ")",
  );
}

/** Previous and Next through a conversation's stops. */
function stepper(stops: Stop[], pane: HTMLElement) {
  let at = 0;
  const said = element("span", { ariaLive: "polite" });
  const open = () => {
    const stop = stops[at];
    if (!stop) return;
    said.replaceChildren(`${at + 1} of ${stops.length}: `, element("bdi", {}, stop.text));
    for (const other of stops) other.node.classList.toggle("current", other.node === stop.node);
    const offset = stop.node.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    pane.scrollTop += offset - pane.clientHeight / 3;
  };
  const reveal = () => {
    open();
    pane.scrollIntoView({ block: "nearest" });
  };
  const button = (text: string, step: number) => {
    const onclick = () => {
      at = (at + step + stops.length) % stops.length;
      reveal();
    };
    return element("button", { onclick }, text);
  };
  const parts = stops.length ? [button("Previous", -1), button("Next", 1), said] : [];
  return { node: element("p", { className: "steps" }, ...parts), open, reveal };
}
