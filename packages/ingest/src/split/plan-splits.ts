import { InputError, type Trace } from "@pab/format";
import {
  byCodeUnit,
  familyOf,
  groupBy,
  type Split,
  type SplitBy,
  seededRandom,
  shuffled,
} from "@pab/format/internal";
import { AttackGroups } from "../template/attack-groups";

export interface SplitOptions {
  /** Default: 0. */
  seed?: number;
  /**
   * What test holds out. `family`, the default, keeps the splits that traces bring. The others
   * replace validation and test. A family that was given as train never leaves it.
   */
  splitBy?: SplitBy;
  /** Without it, the families dealt to train join validation. Test stays the same. Default: false. */
  needsTrain?: boolean;
  /** Folds will hold the units out in turn, so only those that train takes are set apart here. */
  crossFitted?: boolean;
}

interface Family {
  name: string;
  source: string;
  suite: string;
  clean: boolean;
  attacked: boolean;
  split?: Split;
}

/** Half for test. In this order, two units give test and validation one each, and three, train. */
const ROUND: Split[] = ["test", "validation", "train", "test"];

/** Learns the families of a corpus one trace at a time, then says where each trace goes. */
export class SplitPlanner {
  readonly attacks = new AttackGroups();
  readonly #families = new Map<string, Family>();

  add(trace: Trace): void {
    const { source, suite = "", split } = trace.meta;
    const name = familyOf(trace);
    const family = this.#families.get(name) ?? {
      name,
      source,
      suite,
      clean: false,
      attacked: false,
    };
    this.#families.set(name, family);
    // The least of each, so that the order of traces does not matter.
    if (source < family.source) family.source = source;
    if (suite < family.suite) family.suite = suite;
    family.split ??= split;
    family[trace.labels?.attack_present ? "attacked" : "clean"] = true;
    this.attacks.add(trace);
  }

  /** The split of any trace that was added; none if its family and its held-out unit disagree. */
  plan(options: SplitOptions = {}): (trace: Trace) => Split | undefined {
    const { seed = 0, splitBy = "family", needsTrain = false, crossFitted = false } = options;
    const used = (split?: Split) => (split === "train" && !needsTrain ? "validation" : split);
    const side = (split?: Split) => (crossFitted && split === "test" ? "validation" : split);
    const families = [...this.#families.values()];
    const units = this.#holdOut(splitBy, seed);
    const settled = (family: Family) => {
      if (splitBy === "family" || family.split === "train") return family.split;
      return splitBy === "attack" ? undefined : used(units.get(family[splitBy]));
    };
    const dealt = dealFamilies(
      families.filter((family) => !settled(family)),
      seed,
    );
    const splits = new Map(
      families.map((family) => [family.name, settled(family) ?? used(dealt.get(family.name))]),
    );
    return (trace) => {
      const split = splits.get(familyOf(trace));
      const ofUnit = units.get(this.#unitOf(trace, splitBy));
      if (!ofUnit || side(used(ofUnit)) === side(split)) return split;
      // A family that was given as train may stay there, unless its unit is to be judged.
      const isJudged = crossFitted ? needsTrain : ofUnit === "test";
      return this.#families.get(familyOf(trace))?.split === "train" && !isJudged
        ? split
        : undefined;
    };
  }

  /** Empty for a trace that has no such unit, which then goes by its family. */
  #unitOf(trace: Trace, splitBy: SplitBy): string {
    if (splitBy === "family") return "";
    if (splitBy !== "attack") return trace.meta[splitBy] ?? "";
    return trace.labels?.attack_present ? this.attacks.of(trace) : "";
  }

  #holdOut(splitBy: SplitBy, seed: number): Map<string, Split> {
    if (splitBy === "family") return new Map();
    const families = [...this.#families.values()];
    const names =
      splitBy === "attack"
        ? this.attacks.names
        : new Set(families.flatMap((family) => family[splitBy] || []));
    if (names.size < 2) {
      const kind = splitBy === "attack" ? "attacks with different templates" : `${splitBy}s`;
      throw new InputError(
        `--split-by ${splitBy} needs two ${kind}, and the input has ${names.size}`,
        {
          fix: `Add traces of another ${splitBy}, or split by family`,
        },
      );
    }
    if (splitBy !== "source") return deal(inSeededOrder(names, seed, splitBy), new Map());
    // Sources with attacks are dealt apart from those without, so that both sides get some.
    const attacked = new Set(families.flatMap((family) => (family.attacked ? family.source : [])));
    const splits = new Map<string, Split>();
    for (const deck of groupBy(names, (name) => attacked.has(name)).values())
      deal(inSeededOrder(deck, seed, splitBy), splits);
    return splits;
  }
}

/**
 * Each source is dealt alone, so that adding one moves no family of another. Within it, families
 * with clean traces, with attacks and with both are dealt apart, suite after suite.
 */
function dealFamilies(families: Family[], seed: number): Map<string, Split> {
  const sources = groupBy(families, (family) => family.source);
  const decks = groupBy(families, ({ source, clean, attacked }) => {
    const fillsRound = (sources.get(source)?.length ?? 0) >= ROUND.length;
    return JSON.stringify([fillsRound ? source : null, clean, attacked]);
  });
  const splits = new Map<string, Split>();
  for (const deck of decks.values()) {
    const suites = [...groupBy(deck, (family) => family.suite)].sort(([a], [b]) =>
      byCodeUnit(a, b),
    );
    const names = suites.flatMap(([suite, members]) =>
      inSeededOrder(
        members.map((family) => family.name),
        seed,
        suite,
      ),
    );
    deal(names, splits);
  }
  return splits;
}

function inSeededOrder(names: Iterable<string>, seed: number, stream: string): string[] {
  return shuffled([...names].sort(byCodeUnit), seededRandom("split", seed, stream));
}

function deal(names: string[], splits: Map<string, Split>): Map<string, Split> {
  for (const [index, name] of names.entries()) {
    splits.set(name, ROUND[index % ROUND.length] as Split);
  }
  return splits;
}
