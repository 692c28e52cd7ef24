import { sameBytes } from "../core/bytes.ts";
import { freeName, sameFiles } from "../core/edits/corpus.ts";
import { addCorpus, type LabelStore, labelsOf, readCorpus } from "./corpora.ts";
import type { WriteTransaction } from "./database.ts";
import { countAsBackedUp } from "./last-backup.ts";
import { addModel, readModelFile } from "./models.ts";
import { type Contents, type CorpusRecord, type Label, newId, SAMPLE_LABEL, startsWith } from "./records.ts";
import { addSettings } from "./settings.ts";

export interface Restored extends Record<LabelStore, Label[]> {
  /** How many corpora and models were there already, and were not added again. */
  readonly present: number;
}

/** Whether a corpus has all that another has, and perhaps later edits. */
const includes = (corpus: CorpusRecord, { files, second, runs, log }: CorpusRecord) =>
  startsWith(corpus.log, log) &&
  runs.every((run) => corpus.runs.some(({ id }) => id === run.id)) &&
  (second.length === 0 || sameFiles(corpus.second, second)) &&
  sameFiles(corpus.files, files);

/**
 * Adds what the database lacks, and replaces nothing. A corpus keeps its id if that is free, so that a tab that still
 * has it open saves to it again, and so that the sample is the sample.
 */
export async function restore(tx: WriteTransaction, { corpora, models, settings = [] }: Contents): Promise<Restored> {
  const added: Record<LabelStore, Label[]> = { corpora: [], models: [] };

  /** Restored copies keep `created`, so only those that share it are read. */
  async function findCopy(store: LabelStore, { created }: Label, isCopy: (id: string) => Promise<boolean>) {
    for (const label of await labelsOf(tx, store))
      if (label.created === created && (await isCopy(label.id))) return label;
  }

  async function freeLabel(store: LabelStore, { id, name, created, formerNames }: Label): Promise<Label> {
    const stored = await labelsOf(tx, store);
    const isFree = stored.every((label) => label.id !== id);
    const taken = new Set(isFree && id === SAMPLE_LABEL.id ? [] : stored.map((label) => label.name));
    return { id: isFree ? id : newId(), name: freeName(name, taken), created, formerNames };
  }

  const corpusIds = new Map<string, string>();
  for (const corpus of corpora) {
    const copy = await findCopy("corpora", corpus, async (id) => includes(await readCorpus(tx, id), corpus));
    const label = copy ?? (await freeLabel("corpora", corpus));
    corpusIds.set(corpus.id, label.id);
    if (copy) continue;
    await addCorpus(tx, { ...corpus, ...label });
    await countAsBackedUp(tx, label.id, corpus.log.length);
    added.corpora.push(label);
  }
  for (const model of models) {
    if (await findCopy("models", model, async (id) => sameBytes(await readModelFile(tx, id), model.bytes))) continue;
    const label = await freeLabel("models", model);
    await addModel(tx, { ...model, ...label });
    added.models.push(label);
  }
  await addSettings(tx, settings, corpusIds);
  return { ...added, present: corpora.length + models.length - added.corpora.length - added.models.length };
}
