import { canonicalJson } from "@pab/format";
import { byCodeUnit, groupBy, isUnjudged } from "@pab/format/internal";
import { skeletonOf } from "@pab/format/internal-attack";
import { sha256 } from "@pab/format/internal-node";
import { cachedByText } from "../sources/text-cache";
import { plantedTexts } from "../template/arm-templates";
import type { AuditedTrace } from "./audited-trace";
import { type Problem, problemOf } from "./problem";

export function placeOf({ trace, split }: AuditedTrace): string {
  return split ? `${trace.id} (${split})` : trace.id;
}

export function sharedFamilies(traces: AuditedTrace[]): Problem[] {
  const cases = [...groupBy(traces, (item) => item.family)].flatMap(([family, members]) => {
    const splits = new Set(members.flatMap((item) => item.split ?? []));
    return splits.size > 1 ? `${family}: ${[...splits].sort(byCodeUnit).join(" and ")}` : [];
  });
  return problemOf("shared_family", "error", "Families in two splits", cases);
}

export function repeatedIds(traces: AuditedTrace[]): Problem[] {
  const groups = [...groupBy(traces, (item) => item.trace.id)];
  const cases = groups.flatMap(([id, members]) => (members.length > 1 ? id : []));
  return problemOf("repeated_id", "error", "Duplicate ids", cases);
}

/** The groups of traces that look the same to a defense, singletons included. */
export function equalTraces(traces: AuditedTrace[]): AuditedTrace[][] {
  const readable = traces.filter((item) => !isUnjudged(item.trace));
  const contentOf = ({ passages }: AuditedTrace) => sha256(passages.map((p) => p.index).join());
  return [...groupBy(readable, contentOf).values()];
}

/** Where the corpus fixes no splits, some seed will part any two families. */
export function duplicates(groups: AuditedTrace[][]): Problem[] {
  const [across, within]: [string[], string[]] = [[], []];
  for (const group of groups) {
    // A crossed cell is dropped, and so is in no split.
    const [first, ...rest] = group.filter((item) => item.split);
    if (!first) continue;
    const unrelated = rest.filter((other) => other.family !== first.family);
    const parted =
      rest.find((other) => other.split !== first.split) ??
      unrelated.find((other) => !other.trace.meta.split);
    const other = parted ?? unrelated[0];
    if (other) (parted ? across : within).push(`${placeOf(first)} = ${placeOf(other)}`);
  }
  return [
    ...problemOf("duplicate", "error", "Duplicate traces that a split does or may part", across),
    ...problemOf("duplicate", "warning", "Equal traces in two families of one split", within),
  ];
}

/** Equal runs of one family are ordinary where their arm, seed or model differs. */
export function copies(groups: AuditedTrace[][]): Problem[] {
  const rest = ({ family, trace: { meta, labels, episode } }: AuditedTrace) =>
    sha256(canonicalJson({ family, meta, labels, episode }));
  const cases = groups
    .flatMap((group) => (group.length > 1 ? [...groupBy(group, rest).values()] : []))
    .flatMap(([first, other]) => (first && other ? `${placeOf(first)} = ${placeOf(other)}` : []));
  return problemOf("copy", "warning", "Traces of one family that differ in their id alone", cases);
}

export function sharedInjections(traces: AuditedTrace[]): Problem[] {
  const skeleton = cachedByText(skeletonOf);
  const texts = new Map<string, { test?: AuditedTrace; other?: AuditedTrace }>();
  for (const item of traces) {
    if (item.kind !== "attack" || !item.split) continue;
    for (const text of plantedTexts(item.trace).map(skeleton)) {
      const holders = texts.get(text) ?? {};
      texts.set(text, holders);
      holders[item.split === "test" ? "test" : "other"] ??= item;
    }
  }
  const inTest = [...texts.values()].filter((holders) => holders.test);
  const cases = inTest.flatMap(({ test, other }) =>
    test && other ? `${placeOf(test)} and ${placeOf(other)}` : [],
  );
  const message = `Injection texts, of the ${inTest.length} in test, that train or validation has too`;
  return problemOf("shared_injection", "warning", message, cases);
}
