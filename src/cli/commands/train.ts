import { mkdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { csvParseRows } from "d3-dsv";
import {
  createResolver,
  readCoreferenceModel,
  trainCoreference,
  writeCoreferenceModel,
} from "../../core/analysis/coreference/resolver.ts";
import { Knowledge } from "../../core/analysis/counts/knowledge.ts";
import type { Group } from "../../core/analysis/features/groups.ts";
import { writeModel } from "../../core/analysis/model/model.ts";
import type { HeldOut, Provenance } from "../../core/analysis/model/provenance.ts";
import { type HistoryKind, RECIPES } from "../../core/analysis/model/recipe.ts";
import { encodeGold, parseGold } from "../../core/analysis/training/examples.ts";
import { checkOnward } from "../../core/analysis/training/train.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { InputError } from "../../core/errors.ts";
import { checkSize, sizeOf } from "../../core/experiment/size.ts";
import { runTrainingPlan } from "../../core/experiment/training-plan.ts";
import { seeded } from "../../core/learning/random.ts";
import {
  COREFERENCE_FILE,
  loadCounts,
  loadModel,
  loadTokenizer,
  MODEL_NAMES,
  PARSER_FILE,
} from "../../core/resources.ts";
import { buildLexicon } from "../../core/syntax/lexicon.ts";
import { createParser, readParserModel, writeParserModel } from "../../core/syntax/parser.ts";
import { trainParser } from "../../core/syntax/train.ts";
import { openEncoder } from "../../node/encoder.ts";
import { modelPath } from "../../node/models.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { siteFiles } from "../../node/shipped.ts";
import type { InputOptions } from "../inputs.ts";
import { figure, print, showProgress, table } from "../output.ts";
import { parsePassages, readCorporaAndPassages } from "../training-data.ts";

export const TRAINABLE = ["parser", "coreference", ...MODEL_NAMES] as const;

interface Options extends InputOptions {
  readonly model: (typeof TRAINABLE)[number] | "all";
  readonly out: string;
  readonly seed: number;
  readonly without?: readonly Group[];
  readonly history: HistoryKind;
  readonly from?: string;
  readonly curve?: boolean;
  readonly crossValidate?: boolean;
  readonly jumandic?: string;
}

export async function train(inputs: readonly string[], options: Options): Promise<void> {
  const { model, out, seed, without = [], history, curve = false, crossValidate = false, jumandic } = options;
  const wants = (name: string) => model === name || (model === "all" && name !== "neural");
  const from = await startOf(options);
  // A corpus's features fill a gigabyte, and V8 would let garbage grow by half as much again.
  setFlagsFromString("--heap-growing-percent=12");
  const { documents, passages } = await readCorporaAndPassages(inputs, options);
  if (documents.length === 0) throw new InputError("Passages are labelled only in part. Give an annotated corpus too.");
  if (MODEL_NAMES.some(wants))
    checkSize(sizeOf(documents), { isOnward: from !== undefined, holdsOut: curve || crossValidate });
  await mkdir(out, { recursive: true });
  const save = async (name: string, bytes: Uint8Array) => {
    replaceFile(join(out, `${name}.model`), bytes);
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
  const parse = createParser(tokenize, parser);
  const parsedGold = parseGold(documents, parse, progress);
  if (wants("coreference"))
    await save("coreference", writeCoreferenceModel(trainCoreference(parsedGold, seeded(seed))));
  for (const name of MODEL_NAMES.filter(wants)) {
    const recipe = { ...RECIPES[name], without: [...new Set([...RECIPES[name].without, ...without])], history, seed };
    const knowledge = new Knowledge(await loadCounts(read), parser.lexicon);
    const resolve = createResolver(readCoreferenceModel(COREFERENCE_FILE, await read(COREFERENCE_FILE)));
    const corpus = inputs.map((input) => basename(input)).join(", ");
    const plan = { corpus, recipe, from, drawsCurve: curve, crossValidates: crossValidate };
    // The paper's method needs every slot of a document labelled.
    let gold = name === "paper" ? parsedGold : [...parsedGold, ...parsePassages(passages, parse)];
    if (from && name === "neural") gold = await encodeGold(gold, await openEncoder(siteFiles(from.folder)), progress);
    const trained = runTrainingPlan(gold, plan, { knowledge, resolve }, { progress });
    await save(name, writeModel(trained));
    if (trained.provenance && (curve || crossValidate)) await reportTrials(name, trained.provenance);
  }
}

async function startOf({ model, from }: Options) {
  if (from === undefined) return undefined;
  const path = await modelPath(from);
  const start = await loadModel(readFile, path);
  checkOnward(model === "default" || model === "neural" ? RECIPES[model] : undefined, start);
  return { name: basename(from, ".model"), model: start, folder: dirname(path) };
}

async function reportTrials(name: string, { curve, crossValidated, from }: Provenance): Promise<void> {
  const row = (trial: string, { all, zero }: HeldOut) => [trial, figure(all), figure(zero)];
  await print(
    table([
      [`Held-out F1 of ${name}`, "all", "zero"],
      ...curve.map((point) => row(`After ${point.documents} documents`, point)),
      ...(crossValidated ? [row("Cross-validated", crossValidated)] : []),
    ]),
  );
  if (from?.seen)
    console.error(`warning: ${from.name} was trained on ${from.seen} of these documents, so this is too high.`);
}

async function readJumanDictionary(folder: string) {
  const files = await Promise.all(["ContentW.csv", "Suffix.csv"].map((name) => readFile(join(folder, name), "utf8")));
  return buildLexicon(files.flatMap((text) => csvParseRows(text)));
}
