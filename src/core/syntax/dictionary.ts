/** kuromoji's IPADIC files, each gzipped as `dict/NAME.dat.gz` in its package. */
export const DICTIONARY_FILES = [
  "base",
  "check",
  "tid",
  "tid_pos",
  "tid_map",
  "cc",
  "unk",
  "unk_pos",
  "unk_map",
  "unk_char",
  "unk_compat",
  "unk_invoke",
] as const;

export type DictionaryFile = (typeof DICTIONARY_FILES)[number];

export const dictionaryFile = (name: DictionaryFile) => `dictionary/${name}.bin`;
