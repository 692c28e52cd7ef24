import { join } from "node:path";
import kuromoji from "kuromoji";
import { readAnnotated } from "../cli/inputs.ts";
import { print, table } from "../cli/output.ts";
import { KUROMOJI_DICTIONARY, siteFiles } from "../cli/shipped.ts";
import { analyze } from "../core/analyzer.ts";
import { type Outline, outlineOf } from "../core/document/outline.ts";
import { loadModel, loadResources, MODEL_NAMES, modelFile } from "../core/resources.ts";

const ROUNDS = 5;

const corpora = join(process.env.DAREGA_DATA ?? ".", "corpora");
const outlines: Outline[] = [];
for await (const { document } of readAnnotated(["kwdlc", "wac"].map((name) => join(corpora, `${name}-dev.knp.gz`)))) {
  outlines.push(outlineOf(document, "text"));
}
const sentences = outlines.flatMap((outline) => outline.sentences);

const resources = await loadResources(siteFiles());
const [standard, paper] = await Promise.all(MODEL_NAMES.map((name) => loadModel(siteFiles(), modelFile(name))));
const bare = await new Promise<kuromoji.Tokenizer>((resolve, reject) => {
  kuromoji
    .builder({ dicPath: KUROMOJI_DICTIONARY })
    .build((error, tokenizer) => (error ? reject(error) : resolve(tokenizer)));
});

/** The same 1,000 sentences, as documents of the given length. */
const inDocumentsOf = (length: number) =>
  Array.from({ length: 1000 / length }, (_, i) => ({
    id: `${i}`,
    sentences: sentences.slice(i * length, (i + 1) * length),
  }));

const analysing =
  (documents: readonly Outline[], model = standard) =>
  () => {
    for (const outline of documents) analyze(outline, resources, model);
  };

const tasks: readonly (readonly [name: string, sentences: number, run: () => void])[] = [
  ["Bare kuromoji", sentences.length, () => sentences.map(({ text }) => bare.tokenize(text).length)],
  ["default, from text", sentences.length, analysing(outlines)],
  ["paper, from text", sentences.length, analysing(outlines, paper)],
  ["default, documents of 100 sentences", 1000, analysing(inDocumentsOf(100))],
  ["default, a document of 1,000 sentences", 1000, analysing(inDocumentsOf(1000))],
];

// The tasks take turns, so that a busy moment does not fall on one alone.
const times = tasks.map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  tasks.forEach(([, count, run], i) => {
    const start = performance.now();
    run();
    times[i].push((performance.now() - start) / count);
  });
}

const medians = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
await print(
  table([
    [`Median of ${ROUNDS} rounds`, "Sentences", "ms a sentence", "× kuromoji"],
    ...tasks.map(([name, count], i) => [name, `${count}`, medians[i].toFixed(2), (medians[i] / medians[0]).toFixed(1)]),
  ]),
);
