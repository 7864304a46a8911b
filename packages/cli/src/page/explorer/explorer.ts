import { maskFor, type Trace } from "@pab/format";
import type { Publication } from "../../render/publish";
import type { Explorer } from "../page-data";
import { firstExhibits, selectExhibits } from "./select";
import { showTrace } from "./show-trace";

/** Keeps the page small enough to mail, however long the traces are. */
const MOST_BYTES = 6_000_000;

type Exhibits = NonNullable<Publication["exhibits"]>;

export async function explorerOf(
  { exhibits, exhibitTotal }: Publication,
  most: number,
  seed: number,
): Promise<Explorer | null> {
  if (!exhibits || most === 0) return null;
  const { selected, total } =
    exhibitTotal === undefined
      ? await selectExhibits(exhibits(), most, seed)
      : { selected: await firstExhibits(exhibits(), most), total: exhibitTotal };
  if (total === 0) return null;
  const twins = await twinsOf(
    selected.map(({ trace }) => trace),
    exhibits,
  );
  const defenses = new Set(selected.flatMap(({ assessments = {} }) => Object.keys(assessments)));
  const explorer: Explorer = {
    traces: [],
    twins: [],
    total,
    defenses: [...defenses],
  };
  const twinIndexes = new Map<Trace, number>();
  let room = MOST_BYTES;
  for (const exhibit of selected) {
    const shown = showTrace(exhibit, maskFor(exhibit.trace));
    const twin = hasTwin(exhibit.trace) ? twins.get(cellOf(exhibit.trace)) : undefined;
    const newTwin =
      twin && !twinIndexes.has(twin) ? showTrace({ trace: twin }, maskFor(twin)) : undefined;
    const bytes = Buffer.byteLength(scriptJson([shown, newTwin]));
    if (bytes > room) continue;
    room -= bytes;
    if (twin && newTwin) twinIndexes.set(twin, explorer.twins.push(newTwin) - 1);
    explorer.traces.push({ ...shown, twin: twin && twinIndexes.get(twin) });
  }
  return explorer;
}

/** JSON that cannot end the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

const hasTwin = ({ meta, episode }: Trace) =>
  episode?.scene_digest !== undefined && meta.role !== "baseline";

function cellOf({ meta: { model, defense, suite, task, goal, seed, repeat } }: Trace): string {
  return JSON.stringify([model, defense, suite, task, goal, seed, repeat]);
}

/** A second pass, because a twin may have gone by before its partner was chosen. */
async function twinsOf(traces: Trace[], exhibits: Exhibits): Promise<Map<string, Trace>> {
  const wanted = new Set(traces.filter(hasTwin).map(cellOf));
  const twins = new Map<string, Trace>();
  if (wanted.size === 0) return twins;
  for await (const { trace } of exhibits()) {
    if (trace.meta.role === "baseline" && wanted.has(cellOf(trace)))
      twins.set(cellOf(trace), trace);
  }
  return twins;
}
