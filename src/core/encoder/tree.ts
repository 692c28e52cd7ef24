import type { Dependency } from "../document/outline.ts";

/** The best link from a phrase to a later one, and its score. */
export type ArcScorer = (phrase: number, head: number) => Pick<Dependency, "link"> & { readonly score: number };

/** The tree with the highest sum of scores in which every head comes later and no arcs cross. */
export function bestTree(size: number, arcOf: ArcScorer): Dependency[] {
  // A span's root is its last phrase. Its split is the root's first dependent, whose own subtree starts the span.
  const best = Array.from({ length: size }, () => new Float64Array(size));
  const splits = Array.from({ length: size }, () => new Int32Array(size));
  for (let root = 1; root < size; root++) {
    const arcs = Array.from({ length: root }, (_, phrase) => arcOf(phrase, root).score);
    for (let start = root - 1; start >= 0; start--) {
      for (let split = start; split < root; split++) {
        const score = best[start][split] + arcs[split] + best[split + 1][root];
        if (split > start && score <= best[start][root]) continue;
        best[start][root] = score;
        splits[start][root] = split;
      }
    }
  }

  const tree = new Array<Dependency>(size).fill({ head: null, link: "D" });
  const attach = (start: number, root: number) => {
    if (start >= root) return;
    const split = splits[start][root];
    tree[split] = { head: root, link: arcOf(split, root).link };
    attach(start, split);
    attach(split + 1, root);
  };
  attach(0, size - 1);
  return tree;
}
