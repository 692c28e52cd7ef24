import * as v from "valibot";
import { freeName, type OriginalFile } from "../core/edits/corpus.ts";
import { readBackup, writeBackup } from "./backup.ts";
import { addCorpus, deleteCorpus, logRange, readCorpus } from "./corpora.ts";
import { Database, type ReadTransaction, type WriteTransaction } from "./database.ts";
import { failureOf, StorageError, type StorageFailure } from "./failure.ts";
import { Journal } from "./journal.ts";
import {
  type Contents,
  type CorpusRecord,
  checked,
  LABEL,
  type Label,
  type ModelRecord,
  newId,
  newLabel,
} from "./records.ts";

type LabelStore = "corpora" | "models";

/** All that Darega keeps in a browser: corpora and trained models. What fails rejects with a `StorageError`. */
export class Workspace {
  private readonly database: Database;
  private readonly journals = new Set<Journal>();

  constructor(name = "darega") {
    this.database = new Database(name);
  }

  /** Oldest first. `transactions` counts undoing too. */
  corpora(): Promise<(Label & { readonly transactions: number })[]> {
    return this.database.read(async (tx) => {
      const counted = (await labelsOf(tx, "corpora")).map(async (label) => ({
        ...label,
        transactions: await tx.objectStore("log").count(logRange(label.id)),
      }));
      return Promise.all(counted);
    });
  }

  /** Needs no database. The corpus is stored by its journal's first `save` or edit. */
  create(
    name: string,
    files: readonly OriginalFile[],
    more: Partial<Pick<CorpusRecord, "id" | "splits" | "receipt">> = {},
  ): Journal {
    return this.journalOf({ ...newLabel(name), files, second: [], runs: [], splits: [], log: [], ...more }, false);
  }

  /**
   * Gives a corpus other files, under its name and with its whole log. It gets a new id, so that a tab that has the
   * old files open cannot add edits made to those.
   */
  async replaceFiles(journal: Journal, change: Pick<CorpusRecord, "files" | "splits" | "receipt">): Promise<Journal> {
    await journal.save();
    const record = await this.database.write(async (tx) => {
      const replaced = { ...(await readCorpus(tx, journal.label.id)), ...change, id: newId() };
      await deleteCorpus(tx, journal.label.id);
      await addCorpus(tx, replaced);
      return replaced;
    });
    return this.journalOf(record, true);
  }

  async open(id: string): Promise<Journal> {
    return this.journalOf(await this.database.read((tx) => readCorpus(tx, id)), true);
  }

  deleteCorpus(id: string): Promise<void> {
    return this.database.write((tx) => deleteCorpus(tx, id));
  }

  /** Oldest first. */
  models(): Promise<Label[]> {
    return this.database.read((tx) => labelsOf(tx, "models"));
  }

  async addModel(name: string, bytes: Uint8Array): Promise<Label> {
    const label = newLabel(name);
    await this.database.write((tx) => addModel(tx, { ...label, bytes }));
    return label;
  }

  modelFile(id: string): Promise<Uint8Array> {
    return this.database.read((tx) => readModelFile(tx, id));
  }

  deleteModel(id: string): Promise<void> {
    return this.database.write(async (tx) => {
      await tx.objectStore("models").delete(id);
      await tx.objectStore("modelFiles").delete(id);
    });
  }

  rename(store: LabelStore, id: string, name: string): Promise<void> {
    return this.database.write(async (tx) => {
      const label = await tx.objectStore(store).get(id);
      if (!label) throw new StorageError("deleted");
      await tx.objectStore(store).put({ ...label, name }, id);
    });
  }

  /**
   * Includes edits that could not be saved. If the database cannot be read, it holds only the open corpora, and
   * `partial` says why.
   */
  async backup(): Promise<{ bytes: Uint8Array; partial?: StorageFailure }> {
    const open = [...this.journals];
    await Promise.allSettled(open.filter(({ status }) => status.state !== "saved").map((journal) => journal.save()));
    try {
      const { corpora, models } = await this.database.read(readContents);
      const unsaved = open.filter(({ status }) => status.state === "failed").map((journal) => journal.record());
      // Another tab may have stored edits that an unsaved corpus lacks, and then both versions go in.
      const holds = (record: CorpusRecord, { id, log }: CorpusRecord) =>
        record.id === id && log.every((transaction, i) => transaction.id === record.log[i]?.id);
      const kept = corpora.filter((corpus) => !unsaved.some((record) => holds(record, corpus)));
      return { bytes: writeBackup({ corpora: [...kept, ...unsaved], models }) };
    } catch (error) {
      const partial = failureOf(error);
      if (!partial || open.length === 0) throw error;
      return { bytes: writeBackup({ corpora: open.map((journal) => journal.record()), models: [] }), partial };
    }
  }

  /** Adds all of a backup or none of it, and replaces nothing: a name that is taken gets a number. */
  async restore(backup: Uint8Array): Promise<Record<LabelStore, Label[]>> {
    const { corpora, models } = readBackup(backup);
    return this.database.write(async (tx) => {
      const added: Record<LabelStore, Label[]> = { corpora: [], models: [] };
      const relabel = async (store: LabelStore, { name, created }: Label) => {
        const taken = new Set((await labelsOf(tx, store)).map((label) => label.name));
        const label = { id: newId(), name: freeName(name, taken), created };
        added[store].push(label);
        return label;
      };
      for (const corpus of corpora) await addCorpus(tx, { ...corpus, ...(await relabel("corpora", corpus)) });
      for (const model of models) await addModel(tx, { ...model, ...(await relabel("models", model)) });
      return added;
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.journals].map((journal) => journal.close()));
    this.database.close();
  }

  private journalOf(record: CorpusRecord, stored: boolean): Journal {
    const journal: Journal = new Journal(this.database, record, stored, () => this.journals.delete(journal));
    this.journals.add(journal);
    return journal;
  }
}

const labelsOf = async (tx: ReadTransaction, store: LabelStore) =>
  checked(v.array(LABEL), await tx.objectStore(store).getAll()).sort((a, b) => a.created - b.created);

async function addModel(tx: WriteTransaction, { bytes, ...label }: ModelRecord): Promise<void> {
  await tx.objectStore("models").add(label, label.id);
  await tx.objectStore("modelFiles").add(bytes, label.id);
}

async function readModelFile(tx: ReadTransaction, id: string): Promise<Uint8Array> {
  const bytes = await tx.objectStore("modelFiles").get(id);
  if (!bytes) throw new StorageError("deleted");
  return bytes;
}

async function readContents(tx: ReadTransaction): Promise<Contents> {
  const corpora = (await labelsOf(tx, "corpora")).map(({ id }) => readCorpus(tx, id));
  const withBytes = async (label: Label) => ({ ...label, bytes: await readModelFile(tx, label.id) });
  return {
    corpora: await Promise.all(corpora),
    models: await Promise.all((await labelsOf(tx, "models")).map(withBytes)),
  };
}
