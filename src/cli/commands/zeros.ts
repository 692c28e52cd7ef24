import { analyze } from "../../core/analyzer.ts";
import { outlineOfEntry } from "../../core/formats/read.ts";
import { readText } from "../../core/formats/text.ts";
import { seeded, shuffle } from "../../core/learning/random.ts";
import { MARKUP_SIGNS, writePassage } from "../../core/passages/markup.ts";
import { makeZero } from "../../core/passages/zeros.ts";
import { loadNamedModel } from "../../node/models.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { print, showProgress } from "../output.ts";

const SENTENCES = 3;
const LONGEST_PASSAGE = 130;

interface Options extends InputOptions {
  readonly model: string;
  readonly count: number;
  readonly seed: number;
  readonly skipEvery?: number;
}

export async function zeros(inputs: readonly string[], options: Options): Promise<void> {
  const { model, resources } = await loadNamedModel(options.model);
  const random = seeded(options.seed);
  const progress = showProgress();
  let made = 0;
  for (const text of shuffle(await shortPassagesOf(inputs, options), random)) {
    const { parse, predictions } = await analyze(readText("passage", text), resources, model);
    const passage = makeZero(text, parse, predictions, random);
    if (!passage) continue;
    await print(`${writePassage(passage)}\n`);
    progress("Making zeros", ++made, options.count);
    if (made === options.count) return;
  }
  progress("Making zeros", options.count, options.count);
  console.error(`warning: The text gave only ${made} zeros.`);
}

async function shortPassagesOf(inputs: readonly string[], options: Options): Promise<string[]> {
  const passages: string[] = [];
  let documents = 0;
  for await (const entry of readInputs(inputs, options)) {
    if (options.skipEvery && documents++ % options.skipEvery === 0) continue;
    const sentences = outlineOfEntry(entry, "text").sentences.map(({ text }) => text);
    for (let first = 0; first + SENTENCES <= sentences.length; first += SENTENCES) {
      const text = sentences.slice(first, first + SENTENCES).join("\n");
      if (text.length <= LONGEST_PASSAGE && !MARKUP_SIGNS.test(text)) passages.push(text);
    }
  }
  return passages;
}
