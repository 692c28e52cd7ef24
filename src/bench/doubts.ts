import { mean } from "d3-array";
import { figure, print, table } from "../cli/output.ts";
import { analyzeSync } from "../core/analyzer.ts";
import type { Doc } from "../core/document/document.ts";
import { fillerOf, goldOf, mentionOf } from "../core/document/gold.ts";
import { outlineOf } from "../core/document/outline.ts";
import { CASES, type Case, caseOf } from "../core/document/relation.ts";
import { editsFor } from "../core/edits/actions.ts";
import { applyEdits } from "../core/edits/apply.ts";
import type { Pointer } from "../core/edits/relations.ts";
import { seeded, shuffle } from "../core/learning/random.ts";
import { LINEAR_MODELS, loadModel, loadResources, modelFile } from "../core/resources.ts";
import { doubtsOf, type Opinion, rankDoubts } from "../core/review/doubts.ts";
import { siteFiles } from "../node/shipped.ts";
import { DEV, readSplits } from "./corpora.ts";

const CORRUPTED = 0.02;
const ROWS = 100;
const SEEDS = 10;

/** A slot that gold fills, and what a careless annotator might have put there. */
interface Label {
  readonly document: number;
  readonly at: number;
  readonly case: Case;
  readonly decoys: readonly Pointer[];
}

const resources = await loadResources(siteFiles());
for (const corpus of DEV) {
  const documents = await readSplits([corpus]);
  for (const name of LINEAR_MODELS) {
    const model = await loadModel(siteFiles(), modelFile(name));
    if (documents.some(({ id }) => model.trainedOn.has(id))) throw new Error(`${name} was trained on ${corpus}.`);
    const opinions = documents.map((doc) => analyzeSync(outlineOf(doc, "trees"), resources, model));
    await print(`${corpus}, ${name}\n${measure(documents, opinions)}\n`);
  }
}

/** Corrupts some of the documents' labels, and tabulates those that reach the top of the doubtful-gold queue. */
function measure(documents: readonly Doc[], opinions: readonly Opinion[]): string {
  const labels = documents.flatMap(labelsOf);
  const count = Math.round(CORRUPTED * labels.length);
  const trials = Array.from({ length: SEEDS }, (_, seed) => trial(documents, opinions, labels, count, seed));
  const row = (name: string, found: readonly number[]) => [
    name,
    figure(mean(found) ?? null),
    `${figure(Math.min(...found))} to ${figure(Math.max(...found))}`,
    `${figure((100 * (mean(found) ?? 0)) / count)}%`,
  ];
  return table([
    [`${count} of ${labels.length} labels corrupted, ${SEEDS} seeds`, "Found", "Range", "Of those corrupted"],
    row(
      `The queue's first ${ROWS} rows`,
      trials.map(({ top }) => top),
    ),
    row(
      `${ROWS} of its rows, by chance`,
      trials.map(({ queued, rows }) => (ROWS * queued) / rows),
    ),
    row(`${ROWS} labels, by chance`, [(ROWS * count) / labels.length]),
    row(
      `All its ${figure(mean(trials, ({ rows }) => rows) ?? null, 0)} rows`,
      trials.map(({ queued }) => queued),
    ),
  ]);
}

/** A decoy is a random other argument of the document that the slot could take. The model plays no part in it. */
function labelsOf(doc: Doc, document: number): Label[] {
  const { phrases, slot } = goldOf(doc);
  const relations = phrases.all.flatMap(({ phrase }) => phrase.relations).filter(({ label }) => caseOf(label));
  return phrases.all.flatMap((predicate) =>
    CASES.flatMap((name) => {
      const { required, accepted } = slot(predicate, name);
      if (!required) return [];
      const fillers = new Set(relations.flatMap((relation) => fillerOf(mentionOf(relation), predicate, phrases) ?? []));
      const decoys = [...fillers]
        .filter((filler) => !accepted.includes(filler))
        .map((filler) => (typeof filler === "string" ? filler : phrases.get(filler).start));
      return { document, at: predicate.start, case: name, decoys };
    }),
  );
}

function trial(
  documents: readonly Doc[],
  opinions: readonly Opinion[],
  labels: readonly Label[],
  count: number,
  seed: number,
) {
  const random = seeded(seed);
  const chosen = shuffle(
    labels.filter(({ decoys }) => decoys.length > 0),
    random,
  ).slice(0, count);
  const corrupted = [...documents];
  for (const { document, at, case: label, decoys } of chosen) {
    const doc = corrupted[document];
    const target = decoys[Math.floor(random() * decoys.length)];
    corrupted[document] = applyEdits(doc, editsFor(doc, [{ kind: "fill", at, label, target }]));
  }
  const planted = new Set(chosen.map((label) => `${label.document} ${label.at} ${label.case}`));
  const queue = rankDoubts(corrupted.flatMap((doc, i) => doubtsOf(`${i}`, doc, opinions[i])));
  const hits = queue.map(({ document, at, subject }) => planted.has(`${document} ${at} ${subject.topic}`));
  return { top: hits.slice(0, ROWS).filter(Boolean).length, queued: hits.filter(Boolean).length, rows: hits.length };
}
