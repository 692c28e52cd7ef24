import CharacterDefinition from "kuromoji/src/dict/CharacterDefinition.js";
import DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";
import { InputError } from "../errors.ts";
import { DICTIONARY_FILES, type DictionaryFile, dictionaryFile } from "./dictionary.ts";
import type { Dictionary } from "./lattice.ts";
import { WordList } from "./word-list.ts";

export async function unzipDictionary(file: string, gzipped: Uint8Array): Promise<ArrayBuffer> {
  const unzipped = new Response(new Uint8Array(gzipped)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer().catch(() => {
    throw new InputError("This is not kuromoji's dictionary, or it is damaged.", { file });
  });
}

/** IPADIC as kuromoji packs it. It takes about 100 MB, so load it once. */
export async function loadIpadic(unzipped: (path: string) => Promise<ArrayBuffer>): Promise<Dictionary> {
  const files = await Promise.all(DICTIONARY_FILES.map(dictionaryFile).map(unzipped));
  const buffer = (name: DictionaryFile) => files[DICTIONARY_FILES.indexOf(name)];
  const bytes = (name: DictionaryFile) => new Uint8Array(buffer(name));
  const { trie, connection_costs: costs } = new DynamicDictionaries()
    .loadTrie(new Int32Array(buffer("base")), new Int32Array(buffer("check")))
    .loadConnectionCosts(new Int16Array(buffer("cc")));
  return {
    trie,
    costs,
    known: new WordList(bytes("tid"), bytes("tid_pos"), bytes("tid_map")),
    unknown: new WordList(bytes("unk"), bytes("unk_pos"), bytes("unk_map")),
    characters: CharacterDefinition.load(bytes("unk_char"), new Uint32Array(buffer("unk_compat")), bytes("unk_invoke")),
  };
}
