import type DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";
import type { WordList } from "kuromoji/src/dict/DynamicDictionaries.js";
import ViterbiLattice, { type LatticeNode } from "kuromoji/src/viterbi/ViterbiLattice.js";

/**
 * The words that kuromoji would consider in `text`, less those that run across a cut. Its own builder cannot be told
 * of cuts. `text` has no surrogate pairs.
 */
export function buildLattice(dictionaries: DynamicDictionaries, text: string, isCut: (position: number) => boolean) {
  const { trie, token_info_dictionary: known, unknown_dictionary: unknown } = dictionaries;
  const lattice = new ViterbiLattice();
  const reached = new Array<boolean>(text.length + 1).fill(false);

  function add(words: WordList, key: number, type: LatticeNode["type"], start: number, end: number): void {
    reached[end] = true;
    for (const name of words.target_map[key]) {
      lattice.append({
        name,
        type,
        start_pos: start + 1,
        length: end - start,
        left_id: words.dictionary.getShort(name),
        right_id: words.dictionary.getShort(name + 2),
        cost: words.dictionary.getShort(name + 4),
        prev: null,
        shortest_cost: Number.MAX_VALUE,
      });
    }
  }

  let limit = 0;
  for (let start = 0; start < text.length; start++) {
    if (start === limit) for (limit++; limit < text.length && !isCut(limit); ) limit++;
    if (start > 0 && !reached[start]) continue;

    let isKnown = false;
    for (let end = start + 1, node = 0; end <= limit; end++) {
      node = follow(trie, node, text.charCodeAt(end - 1));
      if (node < 0) break;
      const leaf = trie.traverse(node, 0);
      if (leaf < 0) continue;
      add(known, -trie.bc.getBase(leaf) - 1, "KNOWN", start, end);
      isKnown = true;
    }

    const kind = unknown.lookup(text[start]);
    if (isKnown && !kind.is_always_invoke) continue;
    let end = start + 1;
    while (kind.is_grouping && end < limit && unknown.lookup(text[end]) === kind) end++;
    add(unknown, kind.class_id, "UNKNOWN", start, end);
  }
  lattice.appendEos();
  return lattice;
}

/** Steps down the trie by one character's UTF-8 bytes. */
function follow(trie: DynamicDictionaries["trie"], from: number, code: number): number {
  if (code < 0x80) return trie.traverse(from, code);
  let node = trie.traverse(from, code < 0x800 ? 0xc0 | (code >> 6) : 0xe0 | (code >> 12));
  if (node >= 0 && code >= 0x800) node = trie.traverse(node, 0x80 | ((code >> 6) & 0x3f));
  return node < 0 ? node : trie.traverse(node, 0x80 | (code & 0x3f));
}
