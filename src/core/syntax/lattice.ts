import { type Dictionary, ROOT } from "./dictionary.ts";

/** A word, with the cheapest path that leads through it. */
export interface LatticeNode {
  /** Its number in the dictionary. */
  readonly word: number;
  readonly start: number;
  readonly end: number;
  readonly rightId: number;
  readonly cost: number;
  readonly previous: LatticeNode | undefined;
}

/**
 * kuromoji's Viterbi search over `text`, without the words that span a cut. Its own search has no way to force a
 * boundary. `text` has no surrogate pairs.
 */
export function cheapestPath(dictionary: Dictionary, text: string, isCut: (position: number) => boolean) {
  const endingAt: LatticeNode[][] = [];
  for (let end = 0; end <= text.length; end++) endingAt.push([]);
  endingAt[0].push({ word: -1, start: 0, end: 0, rightId: 0, cost: 0, previous: undefined });

  function cheapestBefore(start: number, leftId: number): LatticeNode {
    const nodes = endingAt[start];
    let best = 0;
    for (let i = 0, least = Infinity; i < nodes.length; i++) {
      const cost = nodes[i].cost + dictionary.connectionCost(nodes[i].rightId, leftId);
      if (cost >= least) continue;
      least = cost;
      best = i;
    }
    return nodes[best];
  }

  /** Adds the words of one of the dictionary's nodes, and says whether it has any. */
  function add(node: number, start: number, end: number): boolean {
    const first = dictionary.firstWord(node);
    const next = dictionary.firstWord(node + 1);
    for (let word = first; word < next; word++) {
      const { leftId, rightId } = dictionary.wordClass(word);
      const previous = cheapestBefore(start, leftId);
      const cost = previous.cost + dictionary.connectionCost(previous.rightId, leftId) + dictionary.wordCost(word);
      endingAt[end].push({ word, start, end, rightId, cost, previous });
    }
    return first < next;
  }

  const classAt = (position: number) => dictionary.characterClass(text.charCodeAt(position));

  let limit = 0;
  for (let start = 0; start < text.length; start++) {
    if (start === limit) for (limit++; limit < text.length && !isCut(limit); ) limit++;
    if (endingAt[start].length === 0) continue;

    let isKnown = false;
    for (let end = start + 1, node = ROOT; end <= limit; end++) {
      node = dictionary.child(node, text.charCodeAt(end - 1));
      if (node < 0) break;
      if (add(node, start, end)) isKnown = true;
    }

    const kind = classAt(start);
    if (isKnown && !kind.isAlwaysGuessed) continue;
    let end = start + 1;
    while (kind.isGrouped && end < limit && classAt(end) === kind) end++;
    add(kind.node, start, end);
  }

  const path: LatticeNode[] = [];
  for (let node = cheapestBefore(text.length, 0); node.previous; node = node.previous) path.push(node);
  return path.reverse();
}
