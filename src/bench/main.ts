import { median, range } from "d3-array";
import kuromoji from "kuromoji";
import { figure, print, table } from "../cli/output.ts";
import { buildCandidateSets } from "../core/analysis/candidates/candidate-set.ts";
import { scoreSlots } from "../core/analysis/cascade/pass.ts";
import { analyzeSync } from "../core/analyzer.ts";
import { type Outline, outlineOf, type StartFrom } from "../core/document/outline.ts";
import { loadModel, loadResources, loadTokenizer, modelFile } from "../core/resources.ts";
import { KUROMOJI_DICTIONARY } from "../dictionary/ipadic.ts";
import { siteFiles } from "../node/shipped.ts";
import { DEV, readSplits, TRAIN } from "./corpora.ts";

const ROUNDS = 7;
const DOCUMENTS = 500;

const started = performance.now();
const resources = await loadResources(siteFiles());
const standard = await loadModel(siteFiles(), modelFile("default"));
const startUp = performance.now() - started;

const megabytes = () => figure(process.resourceUsage().maxRSS / 1024, 0);
const loaded = megabytes();
for (const document of await readSplits(DEV)) analyzeSync(outlineOf(document, "text"), resources, standard);
const peak = megabytes();

const paper = await loadModel(siteFiles(), modelFile("paper"));
const tokenize = await loadTokenizer(siteFiles());
const bareStarted = performance.now();
const bare = await new Promise<kuromoji.Tokenizer>((resolve, reject) => {
  kuromoji
    .builder({ dicPath: KUROMOJI_DICTIONARY })
    .build((error, tokenizer) => (error ? reject(error) : resolve(tokenizer)));
});
const bareStartUp = performance.now() - bareStarted;

interface Task {
  readonly name: string;
  readonly run: (outline: Outline) => unknown;
  readonly from?: StartFrom;
  /** Regroups 1,000 of the sentences into documents this long. */
  readonly length?: number;
}

const whole = (outline: Outline) => analyzeSync(outline, resources, standard);

function candidateSetsOf(outline: Outline) {
  const parse = resources.parse(outline);
  resources.resolve(parse);
  return buildCandidateSets(parse, { ...resources, ...standard, cases: standard.recipe.cases }).candidateSets;
}

/** `default` runs first, so that it is timed before the caches hold the round's words. */
const TASKS: readonly Task[] = [
  { name: "default, from text", run: whole },
  { name: "Bare kuromoji", run: ({ sentences }) => sentences.map(({ text }) => bare.tokenize(text)) },
  { name: "default, from trees", run: whole, from: "trees" },
  { name: "paper, from text", run: (outline) => analyzeSync(outline, resources, paper) },
  { name: "default, documents of 100 sentences", run: whole, length: 100 },
  { name: "default, a document of 1,000 sentences", run: whole, length: 1000 },
];

/** Each runs the analysis up to the end of its stage. */
const STAGES: readonly Task[] = [
  { name: "Words", run: ({ sentences }) => sentences.map(({ text }) => tokenize(text)) },
  { name: "Phrases and trees", run: resources.parse },
  { name: "Coreference", run: (outline) => resources.resolve(resources.parse(outline)) },
  { name: "Candidates and their attributes", run: candidateSetsOf },
  { name: "First pass", run: (outline) => scoreSlots(candidateSetsOf(outline), standard.judges[0]) },
  { name: "History, second pass and output", run: whole },
];

function regroup(outlines: readonly Outline[], length: number): Outline[] {
  const sentences = outlines.flatMap((outline) => outline.sentences).slice(0, 1000);
  return range(0, sentences.length, length).map((i) => ({ id: `${i}`, sentences: sentences.slice(i, i + length) }));
}

// Each round has its own documents, from both corpora. The tasks are interleaved, so load affects them all equally.
const corpus = await readSplits(TRAIN);
const stride = Math.floor(corpus.length / DOCUMENTS);
const rounds = range(ROUNDS).map((round) =>
  [...TASKS, ...STAGES].map(({ run, from = "text", length }) => {
    const own = range(DOCUMENTS).map((i) => outlineOf(corpus[i * stride + round], from));
    const outlines = length ? regroup(own, length) : own;
    const start = performance.now();
    for (const outline of outlines) run(outline);
    return (performance.now() - start) / outlines.flatMap(({ sentences }) => sentences).length;
  }),
);
const times = rounds[0].map((_, task) => median(rounds, (round) => round[task]) ?? 0);
const upTo = [0, ...times.slice(TASKS.length)];

const tables = [
  [
    [`Median of ${ROUNDS} rounds of ${DOCUMENTS} documents`, "Sentences a second", "Time, × kuromoji"],
    ...TASKS.map(({ name }, i) => [name, figure(1000 / times[i], 0), figure(times[i] / times[1])]),
  ],
  [
    ["Stage of default, from text", "Share"],
    ...STAGES.map(({ name }, i) => [name, `${figure((100 * (upTo[i + 1] - upTo[i])) / upTo[STAGES.length], 0)}%`]),
  ],
  [
    ["Start-up and memory", ""],
    ["Loading bare kuromoji", `${figure(bareStartUp / 1000)} s`],
    ["Loading all that default needs", `${figure(startUp / 1000)} s`],
    ["Peak memory once loaded", `${loaded} MB`],
    ["Peak memory after analysing both dev splits", `${peak} MB`],
  ],
];
for (const rows of tables) await print(`${table(rows)}\n`);
