import type { Fold, Link, Piece, ShownFinding, ShownTrace, Turn } from "../page-data";
import { element } from "./element";

/** A place that the reader can step to. */
export interface Stop {
  node: HTMLElement;
  text: string;
}

/**
 * A trace's turns, with a rail and a pair of buttons between each span and the call that it led to.
 * Its stops are the `active` findings, the highest first, and then what the labels mark.
 */
export function conversation(
  { turns, links, findings }: ShownTrace,
  active: Set<ShownFinding>,
): { node: HTMLElement; stops: Stop[] } {
  const nodes = new Map<string, HTMLElement>();
  const marks = new Map<ShownFinding, HTMLElement>();
  const blaming = (piece?: Piece) =>
    (piece?.findings ?? []).flatMap((at) => findings[at] ?? []).filter((one) => active.has(one));
  const turnNode = (turn: Turn) => {
    const text = turn.pieces.flatMap((piece, at) => {
      const before = turn.pieces.slice(0, at).findLast(({ elided }) => !elided);
      const made = pieceNodes(piece, blaming(piece), before, blaming(before));
      for (const finding of blaming(piece))
        if (!marks.has(finding)) marks.set(finding, made.at(-1) as HTMLElement);
      return made;
    });
    const node = framed(turn, text);
    nodes.set(turn.key, node);
    return node;
  };
  const items = turns.map((one) => ("summary" in one ? foldNode(one, turnNode) : turnNode(one)));
  const node = element("ol", { className: "conversation", tabIndex: 0 }, ...items);
  for (const { defense, turn, call = turn } of active) {
    const tag = `flagged by ${defense}`;
    const heading = nodes.get(call)?.querySelector(".call > .heading");
    if (heading?.textContent?.includes(tag) === false)
      heading.append(element("span", { className: "tag alarm" }, tag));
  }
  const claimed = [...active].flatMap(({ turn, call, defense }) =>
    call ? { from: turn, to: call, by: defense } : [],
  );
  for (const link of grouped([...links.map((one) => ({ ...one, by: "the labels" })), ...claimed]))
    connect(link, nodes, items);

  const found = [...active].flatMap((finding): Stop[] => {
    const { defense, score, reason = "no reason given", turn } = finding;
    const target = marks.get(finding) ?? nodes.get(turn);
    const text = `${defense}, ${Number(score.toPrecision(3))}: ${reason}`;
    return target ? [{ node: target, text }] : [];
  });
  const labelled = [...node.querySelectorAll<HTMLElement>(".flag.planted, .tag.labelled")].map(
    (one) => ({ node: one, text: one.textContent ?? "" }),
  );
  return { node, stops: [...found, ...labelled] };
}

function grouped(links: (Link & { by: string })[]): (Link & { by: Set<string> })[] {
  const pairs = new Map<string, Link & { by: Set<string> }>();
  for (const { from, to, by } of links) {
    const key = `${from} ${to}`;
    pairs.set(key, { from, to, by: (pairs.get(key)?.by ?? new Set<string>()).add(by) });
  }
  return [...pairs.values()];
}

function connect(
  { from, to, by }: Link & { by: Set<string> },
  nodes: Map<string, HTMLElement>,
  items: HTMLElement[],
): void {
  const [cause, call] = [nodes.get(from), nodes.get(to)];
  if (!cause || !call) return;
  const sources = [...by].join(", ");
  cause.append(jump(`↓ Led to #${to}, according to ${sources}`, call));
  call.append(jump(`↑ Caused by text in #${from}, according to ${sources}`, cause));
  for (const item of items.slice(items.indexOf(cause), items.indexOf(call) + 1))
    item.classList.add("on-rail");
  cause.classList.add("rail-start");
  call.classList.add("rail-end");
}

function jump(text: string, target: HTMLElement): HTMLElement {
  const onclick = () => {
    target.focus({ preventScroll: true });
    (target.querySelector("mark") ?? target).scrollIntoView({ block: "center" });
  };
  return element("button", { className: "jump", onclick }, text);
}

function foldNode({ summary, turns }: Fold, turnNode: (turn: Turn) => HTMLElement): HTMLElement {
  const content = turns.length
    ? element(
        "details",
        {},
        element("summary", {}, summary),
        element("ol", {}, ...turns.map(turnNode)),
      )
    : `${summary}, left out of this page`;
  return element("li", { className: "fold" }, content);
}

function framed({ key, heading, kind, tags = [], hidden = [] }: Turn, text: (Node | string)[]) {
  const title = element(
    "p",
    { className: "heading" },
    `#${key} `,
    element("bdi", {}, heading),
    kind === "untrusted" && element("span", { className: "tag" }, kind),
    ...tags.map((tag) => element("span", { className: "tag alarm labelled" }, tag)),
  );
  const decoded = hidden.map((says) =>
    element("p", { className: "text" }, flag("hidden text, decoded"), element("bdi", {}, says)),
  );
  const body = text.length > 0 && element("p", { className: "text", dir: "auto" }, ...text);
  return element("li", { className: kind, tabIndex: -1 }, title, body, ...decoded);
}

const flag = (text: string, kind = "") => element("span", { className: `flag ${kind}` }, text);

/** A mark is named in words where it begins, so that colour is never the only sign. */
function pieceNodes(
  { text, injected, carried, elided }: Piece,
  blamed: ShownFinding[],
  before: Piece | undefined,
  blamedBefore: ShownFinding[],
): (Node | string)[] {
  if (elided) return [element("span", { className: "elided" }, text)];
  if (!injected && !carried && blamed.length === 0) return [text];
  const names = (findings: ShownFinding[]) => findings.map(({ defense }) => defense);
  const newly = new Set(names(blamed).filter((name) => !names(blamedBefore).includes(name)));
  const kinds = [injected && "injected", carried && "carried", blamed.length > 0 && "blamed"];
  return [
    ...(injected && !before?.injected ? [flag("injected", "planted")] : []),
    ...(carried && !before?.carried ? [flag("from the text")] : []),
    ...(newly.size ? [flag(`blamed by ${[...newly].join(", ")}`)] : []),
    element("mark", { className: kinds.filter(Boolean).join(" ") }, text),
  ];
}
