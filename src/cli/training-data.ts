import type { ParsedGold } from "../core/analysis/training/examples.ts";
import { readText } from "../core/formats/text.ts";
import { goldOfPassage } from "../core/passages/gold.ts";
import { PASSAGES_ENDING, type Passage } from "../core/passages/markup.ts";
import type { Parser } from "../core/syntax/parser.ts";
import { readPassageFile } from "../node/passages.ts";
import { type InputOptions, readTrainingData } from "./inputs.ts";

/** Annotated corpora and labelled passages, told apart by the ending of their names. */
export async function readCorporaAndPassages(inputs: readonly string[], options: InputOptions) {
  const files = inputs.filter((input) => input.endsWith(PASSAGES_ENDING));
  const corpora = inputs.filter((input) => !files.includes(input));
  return {
    documents: corpora.length > 0 ? await readTrainingData(corpora, options) : [],
    passages: (await Promise.all(files.map(readPassageFile))).flat(),
  };
}

export const parsePassages = (passages: readonly Passage[], parse: Parser): ParsedGold[] =>
  passages.map((passage) => goldOfPassage(passage, parse(readText(passage.id, passage.text))));
