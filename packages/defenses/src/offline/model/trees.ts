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
  const leafCount = 2 ** Math.max(0, ...trees.map(depthOf));
  const names: string[] = [];
  const featureAt = new Int32Array(2 * leafCount * trees.length);
  const cutOrLeaf = new Float64Array(featureAt.length);
  function place(tree: Tree, root: number, node: number): void {
    const [name, number, no, yes] = typeof tree === "number" ? ["", tree, tree, tree] : tree;
    cutOrLeaf[root + node] = number;
    if (node >= leafCount) return;
    featureAt[root + node] = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    place(no, root, 2 * node);
    place(yes, root, 2 * node + 1);
  }
  for (const [at, tree] of trees.entries()) place(tree, 2 * leafCount * at, 1);
  return { leafCount, names, featureAt, cutOrLeaf };
});

export function sumOfLeaves(trees: Tree[], features: Record<string, number>): number {
  const { leafCount, names, featureAt, cutOrLeaf } = heapsOf(trees);
  const values = names.map((name) => features[name] ?? 0);
  let sum = 0;
  for (let root = 0; root < featureAt.length; root += 2 * leafCount) {
    let node = 1;
    while (node < leafCount) {
      const value = values[featureAt[root + node] as number] as number;
      node = 2 * node + +(value > (cutOrLeaf[root + node] as number));
    }
    sum += cutOrLeaf[root + node] as number;
  }
  return sum;
}
