import { createResolver, type Resolver, readCoreferenceModel } from "./analysis/coreference/resolver.ts";
import { readCounts } from "./analysis/counts/file.ts";
import { type CountTables, Knowledge, SOURCES, type Source } from "./analysis/counts/knowledge.ts";
import { PositionTable } from "./analysis/counts/table.ts";
import { type Model, readModel } from "./analysis/model/model.ts";
import type { Dictionary } from "./syntax/dictionary.ts";
import { DICTIONARY_FILE, readDictionary, unzipDictionary } from "./syntax/dictionary-file.ts";
import type { Lexicon } from "./syntax/lexicon.ts";
import { createParser, type Parser, readParserModel } from "./syntax/parser.ts";
import { createTokenizer, type Tokenizer } from "./syntax/tokenizer.ts";

/** `path` is relative to the site's root. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

/** The slow half of loading. It gives plain data, so another thread can do it. */
export const UNPACKER = {
  dictionary: unzipDictionary,
  counts: async (file: string, bytes: Uint8Array) => readCounts(file, bytes),
};
export type Unpacker = typeof UNPACKER;

export const PARSER_FILE = "models/parser.model";
export const COREFERENCE_FILE = "models/coreference.model";
const countsFile = (source: Source) => `models/${source}.counts`;

/** All that `loadResources` reads. */
export const RESOURCE_FILES: readonly string[] = [
  DICTIONARY_FILE,
  PARSER_FILE,
  COREFERENCE_FILE,
  ...SOURCES.map(countsFile),
];

export const LINEAR_MODELS = ["default", "paper"] as const;
export const MODEL_NAMES = [...LINEAR_MODELS, "neural"] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** A shipped model's name, or the id that a browser keeps a model under. */
export type ModelId = string;

export const isShipped = (id: ModelId): id is ModelName => MODEL_NAMES.some((name) => name === id);

export const modelFile = (name: ModelName) => `models/${name}.model`;

/** What reads a text before its arguments are looked for. */
export interface Readers {
  readonly dictionary: Dictionary;
  readonly lexicon: Lexicon;
  readonly parse: Parser;
  readonly resolve: Resolver;
}

/** What every model shares. */
export interface Resources extends Readers {
  readonly counts: CountTables;
  readonly knowledge: Knowledge;
}

const loadDictionary = async (read: ReadFile, unpack = UNPACKER) =>
  readDictionary(await unpack.dictionary(await read(DICTIONARY_FILE)));

export const loadTokenizer = async (read: ReadFile): Promise<Tokenizer> => createTokenizer(await loadDictionary(read));

export async function loadReaders(read: ReadFile, unpack = UNPACKER): Promise<Readers> {
  const [dictionary, parser, coreference] = await Promise.all([
    loadDictionary(read, unpack),
    read(PARSER_FILE).then((bytes) => readParserModel(PARSER_FILE, bytes)),
    read(COREFERENCE_FILE).then((bytes) => readCoreferenceModel(COREFERENCE_FILE, bytes)),
  ]);
  const parse = createParser(createTokenizer(dictionary), parser);
  return { dictionary, lexicon: parser.lexicon, parse, resolve: createResolver(coreference) };
}

export async function loadCounts(read: ReadFile, unpack = UNPACKER): Promise<CountTables> {
  const tables = SOURCES.map(countsFile).map(
    async (file) => new PositionTable(await unpack.counts(file, await read(file))),
  );
  const [reference, general] = await Promise.all(tables);
  return { reference, general };
}

export async function loadResources(read: ReadFile, unpack = UNPACKER): Promise<Resources> {
  const [counts, readers] = await Promise.all([loadCounts(read, unpack), loadReaders(read, unpack)]);
  return { ...readers, counts, knowledge: new Knowledge(counts, readers.lexicon) };
}

export const loadModel = async (read: ReadFile, path: string): Promise<Model> => readModel(path, await read(path));
