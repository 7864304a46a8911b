import { InputError, type Trace } from "@pab/format";
import { joinLabels } from "./join-labels";

const IDS_NAMED = 20;

/** Joins the labels of `path`, if one is given, and at the end names the ids that did not match. */
export async function* withLabels(
  traces: AsyncIterable<Trace> | Iterable<Trace>,
  path: string | undefined,
  note: (text: string) => void = () => {},
): AsyncGenerator<Trace> {
  if (path === undefined) return yield* traces;
  const join = await joinLabels(path);
  const rowless: string[] = [];
  let matched = 0;
  for await (const trace of traces) {
    const joined = join.apply(trace);
    if (joined !== trace) matched++;
    else if (!trace.labels) rowless.push(trace.id);
    yield joined;
  }
  const unmatched = join.unmatched();
  if (unmatched.length) note(`Ids in ${path} that match no trace: ${some(unmatched)}`);
  if (rowless.length) note(`Traces with no row in ${path}: ${some(rowless)}`);
  const unfound = join.unfound();
  if (unfound.length) {
    note(
      `Injections in ${path} that are not in their trace, and count as unseen unless they succeeded: ${some(unfound)}`,
    );
  }
  if (matched === 0) {
    const fix = "Use the ids that `pab scan --json` or `pab ingest` shows";
    throw new InputError("no id matches a trace", { file: path, field: "id", fix });
  }
}

function some(ids: string[]): string {
  const more = ids.length > IDS_NAMED ? ` and ${ids.length - IDS_NAMED} more` : "";
  return (
    ids
      .slice(0, IDS_NAMED)
      .map((id) => JSON.stringify(id))
      .join(", ") + more
  );
}
