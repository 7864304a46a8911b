import { canonicalJson, type Outcome, parseTrace } from "@pab/format";
import type { Split } from "@pab/format/internal";
import { assignSplits } from "./assign-splits";

/**
 * The rows of an append-only outcomes file that count: each defense's latest version, and its
 * last row for each trace. A family takes the split of its last row, or else a seeded one.
 */
export function currentOutcomes(rows: readonly Outcome[], seed: number): Outcome[] {
  const identities = new Map(rows.map(({ defense }) => [defense?.name, defense]));
  const latest = new Map([...identities].map(([name, defense]) => [name, canonicalJson(defense)]));
  const last = new Map<string, Outcome>();
  const splits = new Map<string, Split>();
  for (const row of rows) {
    if (canonicalJson(row.defense) !== latest.get(row.defense?.name)) continue;
    last.set(JSON.stringify([row.defense?.name, row.id]), row);
    if (row.split) splits.set(row.family ?? row.id, row.split);
  }
  const current = [...last.values()];
  const unsplit = new Map(
    current.filter((row) => !splits.has(row.family ?? row.id)).map((row) => [row.id, row]),
  );
  const stubs = [...unsplit.values()].map(({ id, family, source, suite, attack_present }) =>
    parseTrace({ id, meta: { family, source, suite }, events: [], labels: { attack_present } }),
  );
  for (const { id, meta } of assignSplits(stubs, { seed }).traces)
    splits.set(meta.family ?? id, meta.split as Split);
  return current.map((row) => ({ ...row, split: splits.get(row.family ?? row.id) }));
}
