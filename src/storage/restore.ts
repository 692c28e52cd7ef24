import { freeName } from "../core/edits/corpus.ts";
import { addCorpus, type LabelStore, labelsOf, readCorpus } from "./corpora.ts";
import type { WriteTransaction } from "./database.ts";
import { countAsBackedUp } from "./last-backup.ts";
import { addModel, readModelFile } from "./models.ts";
import { type Contents, type CorpusRecord, type Label, newId, SAMPLE_LABEL } from "./records.ts";
import { addSettings } from "./settings.ts";

export interface Restored extends Record<LabelStore, Label[]> {
  /** How many corpora and models were there already, and were not added again. */
  readonly present: number;
}

const sameBytes = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, i) => byte === b[i]);

type Files = readonly { readonly path: string; readonly bytes: Uint8Array }[];

const sameFiles = (a: Files, b: Files) =>
  a.length === b.length && a.every(({ path, bytes }, i) => path === b[i].path && sameBytes(bytes, b[i].bytes));

/** Whether a corpus has all that another has, and perhaps later edits. */
const includes = (corpus: CorpusRecord, { files, second, runs, log }: CorpusRecord) =>
  log.every(({ id }, i) => id === corpus.log[i]?.id) &&
  runs.every((run) => corpus.runs.some(({ id }) => id === run.id)) &&
  (second.length === 0 || sameFiles(corpus.second, second)) &&
  sameFiles(corpus.files, files);

/**
 * Adds what the database lacks, and replaces nothing. A corpus keeps its id if that is free, so that a tab that still
 * has it open saves to it again, and so that the sample is the sample.
 */
export async function restore(tx: WriteTransaction, { corpora, models, settings = [] }: Contents): Promise<Restored> {
  const added: Record<LabelStore, Label[]> = { corpora: [], models: [] };

  /** Undefined if it is stored already. Restored copies keep `created`, so only those that share it are read. */
  async function labelFor(store: LabelStore, given: Label, isIn: (id: string) => Promise<boolean>) {
    const { id, name, created, formerNames } = given;
    const stored = await labelsOf(tx, store);
    for (const label of stored) if (label.created === created && (await isIn(label.id))) return undefined;
    const isFree = stored.every((label) => label.id !== id);
    const taken = new Set(isFree && id === SAMPLE_LABEL.id ? [] : stored.map((label) => label.name));
    const label = { id: isFree ? id : newId(), name: freeName(name, taken), created, formerNames };
    added[store].push(label);
    return label;
  }
  const corpusIds = new Map<string, string>();
  for (const corpus of corpora) {
    const label = await labelFor("corpora", corpus, async (id) => includes(await readCorpus(tx, id), corpus));
    if (!label) continue;
    await addCorpus(tx, { ...corpus, ...label });
    corpusIds.set(corpus.id, label.id);
    await countAsBackedUp(tx, label.id, corpus.log.length);
  }
  for (const model of models) {
    const label = await labelFor("models", model, async (id) => sameBytes(await readModelFile(tx, id), model.bytes));
    if (label) await addModel(tx, { ...model, ...label });
  }
  await addSettings(tx, settings, corpusIds);
  return { ...added, present: corpora.length + models.length - added.corpora.length - added.models.length };
}
