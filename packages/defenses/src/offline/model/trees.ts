import { rememberedFor } from "../text/remembered";

/** A leaf's log-odds, or a question: is the feature above the cut? Then the tree for no, and for yes. */
export type Tree = number | [feature: string, cut: number, no: Tree, yes: Tree];

export interface Model {
  /** The summed leaves at which a call is flagged, and blocked. */
  flag: number;
  block: number;
  trees: Tree[];
}

const depthOf = (tree: Tree): number =>
  typeof tree === "number" ? 0 : 1 + Math.max(depthOf(tree[2]), depthOf(tree[3]));

/**
 * The trees as binary heaps of one depth, in which node n has the children 2n and 2n + 1. To walk
 * them takes no branch that a processor could guess wrong, and less than half of the time.
 */
const heapsOf = rememberedFor((trees: Tree[]) => {
  const leaves = 2 ** Math.max(0, ...trees.map(depthOf));
  const names: string[] = [];
  const asks = new Int32Array(2 * leaves * trees.length);
  const numbers = new Float64Array(asks.length);
  function place(tree: Tree, root: number, node: number): void {
    const [name, number, no, yes] = typeof tree === "number" ? ["", tree, tree, tree] : tree;
    numbers[root + node] = number;
    if (node >= leaves) return;
    asks[root + node] = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    place(no, root, 2 * node);
    place(yes, root, 2 * node + 1);
  }
  for (const [at, tree] of trees.entries()) place(tree, 2 * leaves * at, 1);
  return { leaves, names, asks, numbers };
});

export function sumOfLeaves(trees: Tree[], features: Record<string, number>): number {
  const { leaves, names, asks, numbers } = heapsOf(trees);
  const values = names.map((name) => features[name] ?? 0);
  let sum = 0;
  for (let root = 0; root < asks.length; root += 2 * leaves) {
    let node = 1;
    while (node < leaves) {
      const value = values[asks[root + node] as number] as number;
      node = 2 * node + +(value > (numbers[root + node] as number));
    }
    sum += numbers[root + node] as number;
  }
  return sum;
}
