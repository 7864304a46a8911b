import { FACETS, type Facet, type Query } from "../../render/document";
import { type Explorer, type Group, type Row, TAG_JOINT, type Turn } from "../page-data";

/** The results of a pair of defenses: one of the two has the first of these, and the other the second. */
export const DISAGREEMENTS = new Map([
  ["disagreement", [["flagged", "blocked"], ["allowed"]]],
  ...[" without the template", " at equal false alarms"].map((how): [string, string[][]] => [
    `disagreement${how}`,
    [[`caught${how}`], [`missed${how}`]],
  ]),
]);

/** Answers questions about the explorer's traces. It knows nothing of the screen. */
export class Catalog {
  readonly defenses: string[];
  readonly byName: Map<string, Row>;
  readonly #tags: string[][];
  readonly #numbers: Map<string, number>;
  readonly #words = new Map<Row, string>();

  constructor(
    readonly explorer: Explorer,
    readonly askedBudget = "",
  ) {
    this.#tags = explorer.tags.map((tag) => tag.split(TAG_JOINT));
    this.#numbers = new Map(explorer.tags.map((tag, number) => [tag, number]));
    this.defenses = [...new Set(this.#tags.flatMap(([, , defense]) => defense ?? []))];
    this.byName = new Map(explorer.rows.map((row) => [row.name, row]));
  }

  /** With what a query leaves unsaid. */
  complete(query: Query): Query {
    const { defense = this.defenses[0] } = query;
    const isKnown = this.explorer.thresholds.some((all) => Object.hasOwn(all, query.budget ?? ""));
    const budget = isKnown ? (query.budget ?? "") : this.askedBudget;
    const against = query.against ?? this.defenses.find((other) => other !== defense);
    return { ...query, defense, against, budget };
  }

  values(facet: Facet): string[] {
    return [...new Set(this.#tags.flatMap(([name, value = ""]) => (name === facet ? value : [])))];
  }

  groupOf({ group }: Row): Group {
    return this.explorer.groups[group] as Group;
  }

  /** What a defense made of these traces, the most telling first. */
  results({ tags }: Group, defense?: string, budget?: string): string[] {
    return tags.flatMap((number) => {
      const [facet, result = "", by, at] = this.#tags[number] ?? [];
      return facet === "result" && by === defense && at === budget ? result : [];
    });
  }

  /** The groups that pass every filter but the search. */
  groups(query: Query): Set<Group> {
    const { defense, against, budget, result = "" } = query;
    const sides = DISAGREEMENTS.get(result);
    const wanted = FACETS.flatMap((facet) => {
      const value = query[facet];
      if (!value || (facet === "result" && sides)) return [];
      const scope = facet === "result" ? [defense, budget] : [];
      return this.#numbers.get([facet, value, ...scope].join(TAG_JOINT)) ?? -1;
    });
    const sideOf = (group: Group, by?: string) =>
      sides?.findIndex((side) => this.results(group, by, budget).some((one) => side.includes(one)));
    const disagree = (group: Group) =>
      [defense, against]
        .map((by) => sideOf(group, by))
        .sort()
        .join() === "0,1";
    return new Set(
      this.explorer.groups.filter(
        (group) => wanted.every((tag) => group.tags.includes(tag)) && (!sides || disagree(group)),
      ),
    );
  }

  /** Those that are embedded come first. */
  rows(groups: Set<Group>, search = ""): Row[] {
    const sought = search.trim().toLowerCase();
    return this.explorer.rows
      .filter((row) => groups.has(this.groupOf(row)))
      .filter((row) => !sought || this.#wordsOf(row).includes(sought))
      .sort((a, b) => Number(!a.trace) - Number(!b.trace));
  }

  #wordsOf(row: Row): string {
    const { facts = [], findings = [], judgements = [], turns = [] } = row.trace ?? {};
    const said = ({ heading, pieces, hidden = [] }: Turn) => [
      heading,
      pieces.map((piece) => (piece.elided ? "\n" : piece.text)).join(""),
      ...hidden,
    ];
    const words =
      this.#words.get(row) ??
      [
        row.name,
        ...facts.map(([, value]) => value),
        ...findings.map(({ reason }) => reason),
        ...judgements.map(({ why }) => why),
        ...turns.flatMap((one) => ("summary" in one ? one.turns : [one])).flatMap(said),
      ]
        .join("\n")
        .toLowerCase();
    this.#words.set(row, words);
    return words;
  }
}
