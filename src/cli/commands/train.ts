import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { csvParseRows } from "d3-dsv";
import { trainCoreference, writeCoreferenceModel } from "../../core/analysis/coreference/resolver.ts";
import type { Group } from "../../core/analysis/groups.ts";
import { writeModel } from "../../core/analysis/model.ts";
import { Knowledge } from "../../core/analysis/positions/knowledge.ts";
import { RECIPES } from "../../core/analysis/recipe.ts";
import { readCorpus } from "../../core/analysis/training/lesson.ts";
import { trainModel } from "../../core/analysis/training/train.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { seeded } from "../../core/learning/random.ts";
import { loadCounts, loadTokenizer, MODEL_NAMES, PARSER_FILE } from "../../core/resources.ts";
import { buildLexicon } from "../../core/syntax/lexicon.ts";
import { createParser, readParserModel, writeParserModel } from "../../core/syntax/parser.ts";
import { trainParser } from "../../core/syntax/train.ts";
import { type InputOptions, readTrainingData } from "../inputs.ts";
import { showProgress } from "../output.ts";
import { siteFiles } from "../shipped.ts";

export const TRAINABLE = ["parser", "coreference", ...MODEL_NAMES] as const;

interface Options extends InputOptions {
  readonly model: (typeof TRAINABLE)[number] | "all";
  readonly out: string;
  readonly seed: number;
  readonly without?: readonly Group[];
  readonly jumandic?: string;
}

export async function train(inputs: readonly string[], options: Options): Promise<void> {
  const { model, out, seed, without = [], jumandic } = options;
  const wants = (name: string) => model === "all" || model === name;
  const documents = await readTrainingData(inputs, options);
  await mkdir(out, { recursive: true });
  const save = async (name: string, bytes: Uint8Array) => {
    await writeFile(join(out, `${name}.model`), bytes);
    console.error(`Wrote ${join(out, `${name}.model`)} (${(bytes.length / 1e6).toFixed(1)} MB).`);
  };

  // Each model has a generator of its own, so it comes out the same alone or with the others.
  const progress = showProgress();
  const read = siteFiles(out);
  const tokenize = await loadTokenizer(read);
  const loadParser = async () => readParserModel(PARSER_FILE, await read(PARSER_FILE));
  if (wants("parser")) {
    const lexicon = jumandic === undefined ? (await loadParser()).lexicon : await readJumanDictionary(jumandic);
    const outlines = documents.map((document) => outlineOf(document, "trees"));
    await save(
      "parser",
      writeParserModel(trainParser(outlines, { tokenize, lexicon, random: seeded(seed), progress })),
    );
    if (model === "parser") return;
  }

  const parser = await loadParser();
  const readings = readCorpus(documents, createParser(tokenize, parser), progress);
  if (wants("coreference")) await save("coreference", writeCoreferenceModel(trainCoreference(readings, seeded(seed))));
  for (const name of MODEL_NAMES.filter(wants)) {
    const recipe = { ...RECIPES[name], without: [...RECIPES[name].without, ...without], seed };
    const knowledge = new Knowledge(await loadCounts(read), parser.lexicon);
    await save(name, writeModel(trainModel(readings, recipe, { knowledge, progress })));
  }
}

async function readJumanDictionary(folder: string) {
  const files = await Promise.all(["ContentW.csv", "Suffix.csv"].map((name) => readFile(join(folder, name), "utf8")));
  return buildLexicon(files.flatMap((text) => csvParseRows(text)));
}
