import { conventionOf, type Doc } from "../../core/document/document.ts";
import { outlineOf, type StartFrom } from "../../core/document/outline.ts";
import type { Case } from "../../core/document/relation.ts";
import { changesOf } from "../../core/edits/changes.ts";
import { InputError } from "../../core/errors.ts";
import { annotate } from "../../core/evaluation/annotate.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { type Annotation, type Finding, findingsOf } from "../../core/evaluation/findings.ts";
import { type Mismatch, pairDocuments } from "../../core/evaluation/pairing.ts";
import { type Counts, countsOf } from "../../core/evaluation/scores.ts";
import type { ModelId } from "../../core/resources.ts";
import { type Doubt, doubtsOf } from "../../core/review/doubts.ts";
import type { Parse } from "../../core/syntax/parse.ts";
import { hasRelations, type OpenCorpus } from "../session/open-corpus.ts";
import { corpora, held, loaded, loadedResources, SLICE_MS } from "../session/session.ts";
import { readFiles } from "./opening.ts";

export interface Setting {
  readonly model: ModelId;
  readonly corpus: number;
  readonly startFrom: StartFrom;
}

/** A run annotates a corpus's documents. It is a model's, or else was imported under a serial number. */
export type RunId = Setting | { readonly corpus: number; readonly added: number };

/** A run's word on the corpus's document `index`, if it has one. `trees` is the parse of gold's own trees. */
export type Annotator = (index: number, gold: Doc, trees: Parse) => Annotation | undefined;

/** What the page keeps of a run's document. The findings stay in the worker. */
export interface Result {
  /** Each names its slot by a character of the predicate, which outlives a change of parse. */
  readonly errors: readonly { readonly at: number; readonly case: Case }[];
  /** Over all slots. Absent without gold, or if the analyzer refused the document. */
  readonly counts?: Counts;
  /** Against gold as its file has it, if it has been edited. */
  readonly uncorrected?: Counts;
  /** That of the document's listing, until the document is edited again. */
  readonly revision: number;
  readonly refused?: boolean;
  readonly trainedOn?: boolean;
  /** One side marks cases as written, and the other for the base form. */
  readonly conventionsDiffer?: boolean;
}

/** Undefined for a document that is not scored. One that is not `answered` has all its slots missed. */
type Scored =
  { readonly findings: readonly Finding[]; readonly doubts: readonly Doubt[]; readonly answered: boolean } | undefined;

/** By corpus, and then by run. */
const scored = new WeakMap<OpenCorpus, Map<string, Scored[]>>();
const added = new WeakMap<OpenCorpus, Map<number, Annotator>>();

function tableOf<Key, Value>(tables: WeakMap<OpenCorpus, Map<Key, Value>>, serial: number): Map<Key, Value> {
  const corpus = held(corpora, serial);
  const table = tables.get(corpus) ?? new Map();
  tables.set(corpus, table);
  return table;
}

/** The documents that a run has reached, in order. */
export function scoredBy(run: RunId): Scored[] {
  const [table, key] = [tableOf(scored, run.corpus), JSON.stringify(run)];
  const documents = table.get(key) ?? [];
  table.set(key, documents);
  return documents;
}

function annotatorOf(run: RunId): Annotator {
  if ("added" in run) return held(tableOf(added, run.corpus), run.added);
  const { resources, model } = held(loaded, run.model);
  return (_, gold, trees) => annotate(gold, trees, run.startFrom, resources, model);
}

function score(run: RunId, index: number): [Scored, Omit<Result, "revision">] {
  const corpus = held(corpora, run.corpus);
  const gold = corpus.gold(index);
  if (!gold) return [undefined, { errors: [] }];
  const resources = loadedResources();
  function against(doc: Doc) {
    const trees = resources.parse(outlineOf(doc, "trees"));
    const annotation = annotatorOf(run)(index, doc, trees);
    return { annotation, findings: findingsOf({ ...doc, id: corpus.ids[index] }, trees, annotation) };
  }
  try {
    const { annotation, findings } = against(gold);
    const errors = findings.filter(({ outcome }) => isError(outcome)).map(({ at, case: name }) => ({ at, case: name }));
    const original = corpus.original(index);
    const isCorrected = !corpus.isNewText(index) && changesOf(original, gold).length > 0;
    const uncorrected = isCorrected ? countsOf(against(original).findings) : undefined;
    const conventionsDiffer = annotation && conventionOf(annotation.document) !== conventionOf(gold);
    const doubts = doubtsOf(corpus.ids[index], gold, annotation && { ...annotation, ...annotation.stages });
    return [
      { findings, doubts, answered: annotation !== undefined },
      { errors, counts: countsOf(findings), uncorrected, trainedOn: annotation?.trainedOn, conventionsDiffer },
    ];
  } catch (error) {
    if (error instanceof InputError) return [undefined, { errors: [], refused: true }];
    throw error;
  }
}

export const runsApi = {
  /** Scores as many of these documents as fit in a slice, and at least the first. */
  runSlice(run: RunId, indices: readonly number[]): Result[] {
    const documents = scoredBy(run);
    const results: Result[] = [];
    const end = performance.now() + SLICE_MS;
    for (const index of indices) {
      const [document, result] = score(run, index);
      documents[index] = document;
      results.push({ ...result, revision: held(corpora, run.corpus).revisionOf(index) });
      if (performance.now() > end) break;
    }
    return results;
  },

  /** Adds another system's files as a run, and lists the documents of either side that found no partner. */
  async importRun(corpus: number, serial: number, files: readonly File[]) {
    const entries = (await readFiles(files, () => true)).files.flatMap((file) => file.entries);
    const system = entries.flatMap((entry) => (entry.format === "text" ? [] : entry.document));
    if (!system.some(hasRelations))
      throw new InputError("This file has no arguments to score.", { file: files[0].name });
    const gold = held(corpora, corpus);
    const golds = gold.goldDocuments();
    const { partners, extra } = pairDocuments([...golds.values()], system);
    const byIndex = new Map([...golds.keys()].map((index, place) => [index, partners[place]]));
    const unpaired: { id: string; why: Mismatch | "extra" }[] = [];
    for (const [index, why] of byIndex) if (typeof why === "string") unpaired.push({ id: gold.ids[index], why });
    if (unpaired.length === golds.size)
      throw new InputError("None of its documents has the text of one in this corpus.", { file: files[0].name });
    tableOf(added, corpus).set(serial, (index) => {
      const document = byIndex.get(index);
      return typeof document === "object" ? { document } : undefined;
    });
    return [...unpaired, ...extra.map((id) => ({ id, why: "extra" as const }))];
  },
};
