// The parts of kuromoji 0.1.2 that lie below its loader, which breaks under bundlers.

declare module "kuromoji/src/dict/DynamicDictionaries.js" {
  export interface WordList {
    /** Holds each word's left and right context ids and its cost, as three shorts. */
    dictionary: { getShort(offset: number): number };
    /** The offsets in `dictionary` of the words of one spelling or one character class. */
    target_map: Record<number, number[]>;
    getFeatures(offset: number): string;
  }

  export interface CharacterClass {
    class_id: number;
    is_always_invoke: number;
    is_grouping: number;
  }

  export default class DynamicDictionaries {
    /** A double array over UTF-8 bytes. `traverse` gives -1 at a dead end. */
    trie: { traverse(node: number, byte: number): number; bc: { getBase(node: number): number } };
    token_info_dictionary: WordList;
    unknown_dictionary: WordList & { lookup(character: string): CharacterClass };
    connection_costs: { get(rightId: number, leftId: number): number };
    loadTrie(base: Int32Array, check: Int32Array): void;
    loadTokenInfoDictionaries(entries: Uint8Array, features: Uint8Array, map: Uint8Array): void;
    loadConnectionCosts(costs: Int16Array): void;
    loadUnknownDictionaries(
      entries: Uint8Array,
      features: Uint8Array,
      map: Uint8Array,
      classes: Uint8Array,
      compatibleClasses: Uint32Array,
      definitions: Uint8Array,
    ): void;
  }
}

// Its public face, which the benchmark and the tests compare us with.
declare module "kuromoji" {
  namespace kuromoji {
    interface Tokenizer {
      tokenize(text: string): { surface_form: string }[];
    }
    function builder(options: { dicPath: string }): {
      build(done: (error: Error | null, tokenizer: Tokenizer) => void): void;
    };
  }
  export default kuromoji;
}
