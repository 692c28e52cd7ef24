// kuromoji's own tokenizer, which the benchmark and the tests use as a baseline.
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
