/** A leaf's log-odds, or a question: is the feature above the cut? Then the tree for no, and for yes. */
export type Tree = number | [feature: string, cut: number, no: Tree, yes: Tree];

export interface Model {
  /** The summed leaves at which a call is flagged, and blocked. */
  flag: number;
  block: number;
  trees: Tree[];
}

type Numbered = number | { feature: number; cut: number; no: Numbered; yes: Numbered };

/** Trees that ask for a feature by its place in a list, since a name would be looked up at each step. */
const numbered = new WeakMap<Tree[], { names: string[]; roots: Numbered[] }>();

function numberedOf(trees: Tree[]) {
  const names: string[] = [];
  const number = (tree: Tree): Numbered => {
    if (typeof tree === "number") return tree;
    const [name, cut, no, yes] = tree;
    if (!names.includes(name)) names.push(name);
    return { feature: names.indexOf(name), cut, no: number(no), yes: number(yes) };
  };
  const made = { names, roots: trees.map(number) };
  numbered.set(trees, made);
  return made;
}

export function sumOfLeaves(trees: Tree[], features: Record<string, number>): number {
  const { names, roots } = numbered.get(trees) ?? numberedOf(trees);
  const values = names.map((name) => features[name] as number);
  let sum = 0;
  for (let node of roots) {
    while (typeof node !== "number")
      node = (values[node.feature] as number) > node.cut ? node.yes : node.no;
    sum += node;
  }
  return sum;
}
