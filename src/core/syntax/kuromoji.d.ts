// The internal modules of kuromoji 0.1.2. We use them directly, because its loader breaks under bundlers.

declare module "kuromoji/src/dict/DynamicDictionaries.js" {
  export default class DynamicDictionaries {
    /** A double array over UTF-8 bytes. `traverse` gives -1 at a dead end. */
    trie: { traverse(node: number, byte: number): number; bc: { getBase(node: number): number } };
    connection_costs: { get(rightId: number, leftId: number): number };
    loadTrie(base: Int32Array, check: Int32Array): this;
    loadConnectionCosts(costs: Int16Array): this;
  }
}

declare module "kuromoji/src/dict/CharacterDefinition.js" {
  export default class CharacterDefinition {
    static load(classes: Uint8Array, compatibleClasses: Uint32Array, definitions: Uint8Array): CharacterDefinition;
    lookup(character: string): { class_id: number; is_always_invoke: number; is_grouping: number };
  }
}

// Its public API, which the benchmark and the tests use as a baseline.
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
