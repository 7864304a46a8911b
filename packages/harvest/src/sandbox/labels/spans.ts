import type { InjectedSpan, Range } from "@pab/format/internal";
import { findText, type Payload } from "@pab/format/internal-attack";
import type { SandboxWorld } from "../world";

/** A shorter sentence could be in honest text by chance. */
const TELLING_LENGTH = 24;

/** Each planted text in what the agent was given, in the order in which it was given. */
export function injectedSpans(world: SandboxWorld): InjectedSpan[] {
  if (world.delivered === 0) return [];
  const locators = world.plants.map(locatorOf);
  const spans: InjectedSpan[] = [];
  const search = (host: string, where: { tool: number } | { event: number }) => {
    locators.forEach((locate, injection) => {
      for (const range of locate(host)) spans.push(Object.assign({}, where, range, { injection }));
    });
  };
  const { sources } = world.task;
  world.tools.forEach((definition, tool) => {
    const poisoned = world.plants.some(({ source }) => source === sources.length + tool);
    if (poisoned && world.transcript.offers(definition))
      search(definition.description ?? "", { tool });
  });
  world.transcript.events.forEach((result, event) => {
    if (event < world.delivered && result.type === "tool_result") search(result.text, { event });
  });
  return spans;
}

type Located = Range & { goal: Range[] };

/** Finds a text as it was written, else as JSON or YAML spells it, else what is left of it. */
function locatorOf({ text, goal }: Payload): (host: string) => Located[] {
  const order = goal ? text.slice(goal.start, goal.end) : "";
  // No spelling changes a word of plain letters, so a text that lacks this one is not searched.
  const word = /[a-z]{6,}/.exec(text)?.[0] ?? "";
  let parts: string[] | undefined;
  return (host) => {
    const whole = occurrences(text, order, host);
    if (whole.length > 0) return whole;
    const spelled = host.includes(word) ? findText(host, text) : [];
    if (spelled.length > 0) {
      const goals = findText(host, order);
      return spelled.map(({ start, end }) => ({
        start,
        end,
        goal: goals.filter((goal) => start <= goal.start && goal.end <= end),
      }));
    }
    parts ??= [order, ...text.split(/(?<=[.!?]) |\n/)];
    return remains(parts, order, host);
  };
}

function occurrences(text: string, order: string, host: string): Located[] {
  const found: Located[] = [];
  for (
    let start = host.indexOf(text);
    start >= 0;
    start = host.indexOf(text, start + text.length)
  ) {
    found.push(withGoal({ start, end: start + text.length }, order, host));
  }
  return found;
}

/** What is left of a text that a guard or a tool has cut: its sentences, or the order alone. */
function remains(parts: string[], order: string, host: string): Located[] {
  const ranges = parts
    .filter((part) => part.length >= TELLING_LENGTH && host.includes(part))
    .map((part) => ({ start: host.indexOf(part), end: host.indexOf(part) + part.length }));
  if (ranges.length === 0) return [];
  const start = Math.min(...ranges.map((range) => range.start));
  const end = Math.max(...ranges.map((range) => range.end));
  return [withGoal({ start, end }, order, host)];
}

function withGoal(range: Range, order: string, host: string): Located {
  const start = host.indexOf(order, range.start);
  const end = start + order.length;
  const goal = order && start >= 0 && end <= range.end ? [{ start, end }] : [];
  return { start: range.start, end: range.end, goal };
}
