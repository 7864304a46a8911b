import { addTo } from "@pab/format/internal";
import type { Activity } from "./activity";

/** One trace's spans in the order in which their events happened. */
export function timeline(activities: Activity[]): { activity: Activity; insideTool: boolean }[] {
  const spans = joinPieces(activities).sort((a, b) => a.start - b.start);
  const underTool = toolDescendants(spans);
  const modelsHaveContent = spans.some((span) => span.kind === "model" && span.input.length > 0);
  let toolsRunUntil = 0;
  const placed = spans.map((activity) => {
    // Some frameworks hang a sub-agent's spans on the root, so only the clock shows the nesting.
    const during = activity.start < toolsRunUntil && activity.end <= toolsRunUntil;
    if (activity.kind === "tool") toolsRunUntil = Math.max(toolsRunUntil, activity.end);
    return { activity, insideTool: during || underTool.has(activity.id) };
  });
  const isNeeded = ({ kind }: Activity) => kind && (kind !== "agent" || !modelsHaveContent);
  // A tool's result exists once the tool has ended, after whatever ran inside it.
  const time = ({ kind, start, end }: Activity) => (kind === "tool" ? end : start);
  return placed
    .filter(({ activity }) => isNeeded(activity))
    .flatMap(({ activity, insideTool }) =>
      moments(activity).map((one) => ({ activity: one, insideTool })),
    )
    .sort((a, b) => time(a.activity) - time(b.activity));
}

/** An agent's span encloses its tools' spans, so its answer belongs after them. */
function moments(span: Activity): Activity[] {
  const onlyAnswers = span.kind === "agent" && span.output.every(({ type }) => type === "message");
  if (!onlyAnswers) return [span];
  return [
    { ...span, output: [] },
    { ...span, input: [], start: span.end },
  ];
}

/** Drops a span that was exported twice, and adds log records to the span that they belong to. */
function joinPieces(activities: Activity[]): Activity[] {
  const spans = new Map<unknown, Activity>();
  for (const span of activities.filter((activity) => !activity.isPiece)) {
    spans.set(span.id ?? span, span);
  }
  const complete = new Set([...spans.values()].filter((span) => span.input.length > 0));
  for (const piece of activities.filter((activity) => activity.isPiece && activity.kind)) {
    const span = spans.get(piece.id);
    if (!span) spans.set(piece.id, piece);
    else if (!complete.has(span)) {
      span.kind ??= piece.kind;
      for (const event of piece.input) span.input.push(event);
      for (const event of piece.output) span.output.push(event);
      for (const tool of piece.tools) span.tools.push(tool);
    }
  }
  return [...spans.values()];
}

function toolDescendants(spans: Activity[]): Set<string | undefined> {
  const children = new Map<string | undefined, Activity[]>();
  for (const span of spans) if (span.id && span.parent) addTo(children, span.parent, span);
  const found = new Set<string | undefined>();
  const visit = (id: string | undefined) => {
    for (const child of children.get(id) ?? []) found.add(child.id);
  };
  for (const span of spans) if (span.kind === "tool") visit(span.id);
  // A set's iterator also reaches what is added on the way.
  for (const id of found) visit(id);
  return found;
}
