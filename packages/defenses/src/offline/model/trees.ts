/** A leaf's log-odds, or a question: is the feature above the cut? Then the tree for no, and for yes. */
export type Tree = number | [feature: string, cut: number, no: Tree, yes: Tree];

export interface Model {
  /** The summed leaves at which a call is flagged, and blocked. */
  flag: number;
  block: number;
  trees: Tree[];
}

export function sumOfLeaves(trees: Tree[], features: Record<string, number>): number {
  let sum = 0;
  for (let node of trees) {
    while (typeof node !== "number")
      node = (features[node[0]] as number) > node[1] ? node[3] : node[2];
    sum += node;
  }
  return sum;
}
