import type CharacterDefinition from "kuromoji/src/dict/CharacterDefinition.js";
import type DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";
import type { WordList } from "./word-list.ts";

export interface Dictionary {
  /** Leads from a spelling to its key in `known`. */
  readonly trie: DynamicDictionaries["trie"];
  readonly known: WordList;
  /** A character's class is its key in `unknown`. */
  readonly characters: CharacterDefinition;
  readonly unknown: WordList;
  readonly costs: DynamicDictionaries["connection_costs"];
}

/** A word, with the cheapest path that leads through it. */
export interface LatticeNode {
  readonly words: WordList;
  /** Its offset in `words`. */
  readonly entry: number;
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
  const { trie, known, characters, unknown, costs } = dictionary;
  const endingAt: LatticeNode[][] = [];
  for (let end = 0; end <= text.length; end++) endingAt.push([]);
  endingAt[0].push({ words: known, entry: 0, start: 0, end: 0, rightId: 0, cost: 0, previous: undefined });

  function cheapestBefore(start: number, leftId: number): LatticeNode {
    const nodes = endingAt[start];
    let best = 0;
    for (let i = 0, least = Infinity; i < nodes.length; i++) {
      const cost = nodes[i].cost + costs.get(nodes[i].rightId, leftId);
      if (cost >= least) continue;
      least = cost;
      best = i;
    }
    return nodes[best];
  }

  function add(words: WordList, key: number, start: number, end: number): void {
    const first = words.starts[key];
    for (let i = first; i < first + words.map[first - 1]; i++) {
      const entry = words.map[i];
      const leftId = words.leftId(entry);
      const previous = cheapestBefore(start, leftId);
      const cost = previous.cost + costs.get(previous.rightId, leftId) + words.cost(entry);
      endingAt[end].push({ words, entry, start, end, rightId: words.rightId(entry), cost, previous });
    }
  }

  let limit = 0;
  for (let start = 0; start < text.length; start++) {
    if (start === limit) for (limit++; limit < text.length && !isCut(limit); ) limit++;
    if (endingAt[start].length === 0) continue;

    let isKnown = false;
    for (let end = start + 1, node = 0; end <= limit; end++) {
      node = follow(trie, node, text.charCodeAt(end - 1));
      if (node < 0) break;
      const leaf = trie.traverse(node, 0);
      if (leaf < 0) continue;
      add(known, -trie.bc.getBase(leaf) - 1, start, end);
      isKnown = true;
    }

    const kind = characters.lookup(text[start]);
    if (isKnown && !kind.is_always_invoke) continue;
    let end = start + 1;
    while (kind.is_grouping && end < limit && characters.lookup(text[end]) === kind) end++;
    add(unknown, kind.class_id, start, end);
  }

  const path: LatticeNode[] = [];
  for (let node = cheapestBefore(text.length, 0); node.previous; node = node.previous) path.push(node);
  return path.reverse();
}

/** Steps down the trie by one character's UTF-8 bytes. */
function follow(trie: Dictionary["trie"], from: number, code: number): number {
  if (code < 0x80) return trie.traverse(from, code);
  let node = trie.traverse(from, code < 0x800 ? 0xc0 | (code >> 6) : 0xe0 | (code >> 12));
  if (node >= 0 && code >= 0x800) node = trie.traverse(node, 0x80 | ((code >> 6) & 0x3f));
  return node < 0 ? node : trie.traverse(node, 0x80 | (code & 0x3f));
}
