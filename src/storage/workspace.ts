import type { OriginalFile } from "../core/edits/corpus.ts";
import { readBackup, writeBackup } from "./backup.ts";
import { addCorpus, deleteCorpus, type LabelStore, labelsOf, logRange, readCorpus } from "./corpora.ts";
import { Database, type ReadTransaction } from "./database.ts";
import { failureOf, StorageError, type StorageFailure } from "./failure.ts";
import { Journal } from "./journal.ts";
import { type BackupStatus, countAsBackedUp, noteBackup, readBackupStatus } from "./last-backup.ts";
import { addModel, readModelFile } from "./models.ts";
import { type Contents, type CorpusRecord, type Label, newId, newLabel, startsWith } from "./records.ts";
import { type Restored, restore } from "./restore.ts";
import { addSettings, readSettings, type Setting, type SettingId, settingKey } from "./settings.ts";
import { channelOf, type Part, timesOpen } from "./tabs.ts";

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
      const settings = (await readSettings(tx)).filter(({ corpus }) => corpus === journal.label.id);
      await deleteCorpus(tx, journal.label.id);
      await addCorpus(tx, replaced);
      await addSettings(tx, settings, new Map([[journal.label.id, replaced.id]]));
      return replaced;
    });
    journal.tell("deleted");
    return this.journalOf(record, true);
  }

  async open(id: string): Promise<Journal> {
    return this.journalOf(await this.database.read((tx) => readCorpus(tx, id)), true);
  }

  async deleteCorpus(id: string): Promise<void> {
    await this.database.write(async (tx) => {
      await deleteCorpus(tx, id);
      await countAsBackedUp(tx, id, 0);
    });
    this.tellOtherTabs(id, "deleted");
  }

  async isOpenElsewhere(id: string): Promise<boolean> {
    return (await timesOpen(id)) > this.journalsOf(id).length;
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

  settings(): Promise<Setting[]> {
    return this.database.read(readSettings);
  }

  async putSetting(setting: Setting): Promise<void> {
    await this.database.write((tx) => tx.objectStore("settings").put(setting, settingKey(setting)));
  }

  deleteSetting(id: SettingId): Promise<void> {
    return this.database.write((tx) => tx.objectStore("settings").delete(settingKey(id)));
  }

  addSettings(settings: readonly Setting[]): Promise<void> {
    return this.database.write((tx) => addSettings(tx, settings));
  }

  async rename(store: LabelStore, id: string, name: string): Promise<void> {
    await this.database.write(async (tx) => {
      const label = await tx.objectStore(store).get(id);
      if (!label) throw new StorageError("deleted");
      const formerNames = [...new Set(label.formerNames).add(label.name)];
      await tx.objectStore(store).put({ ...label, name, ...(store === "corpora" && { formerNames }) }, id);
    });
    await this.refresh(id);
  }

  /**
   * Includes edits that could not be saved. If the database cannot be read, it holds only the open corpora, and
   * `partial` says why.
   */
  async backup(): Promise<{ bytes: Uint8Array; partial?: StorageFailure }> {
    try {
      const contents = await this.contents();
      const bytes = writeBackup(contents);
      // A full disk must not keep the backup from the user.
      await this.database.write((tx) => noteBackup(tx, contents.corpora)).catch(() => {});
      return { bytes };
    } catch (error) {
      const [partial, corpora] = [failureOf(error), [...this.journals].map((journal) => journal.record())];
      if (!partial || corpora.length === 0) throw error;
      return { bytes: writeBackup({ corpora, models: [] }), partial };
    }
  }

  backupStatus(): Promise<BackupStatus> {
    return this.database.read(readBackupStatus);
  }

  /** Chooses the file that `updateBackupFile` writes, or none. */
  async setBackupFile(file: FileSystemFileHandle | undefined): Promise<void> {
    await this.database.write((tx) => tx.objectStore("backups").put(file, "file"));
  }

  /** The browser replaces the file only once all of it is written. It is not compressed, since edits wait meanwhile. */
  async updateBackupFile(file: FileSystemFileHandle): Promise<void> {
    const contents = await this.contents();
    const bytes = writeBackup(contents, 0) as Uint8Array<ArrayBuffer>;
    await new Blob([bytes]).stream().pipeTo(await file.createWritable());
    await this.database.write((tx) => noteBackup(tx, contents.corpora));
  }

  /** Adds all that is missing or none of it. A name that is taken gets a number. */
  async restore(backup: Uint8Array): Promise<Restored> {
    const contents = readBackup(backup);
    const restored = await this.database.write((tx) => restore(tx, contents));
    for (const { id } of restored.corpora) await this.refresh(id);
    return restored;
  }

  async close(): Promise<void> {
    await Promise.all([...this.journals].map((journal) => journal.close()));
    this.database.close();
  }

  private async contents(): Promise<Contents> {
    const open = [...this.journals];
    await Promise.allSettled(open.filter(({ status }) => status.state !== "saved").map((journal) => journal.save()));
    const stored = await this.database.read(readContents);
    const unsaved = open.filter(({ status }) => status.state === "failed").map((journal) => journal.record());
    // Another tab may have stored edits that an unsaved corpus lacks, and then both versions go in.
    const holds = (record: CorpusRecord, { id, log }: CorpusRecord) => record.id === id && startsWith(record.log, log);
    const kept = stored.corpora.filter((corpus) => !unsaved.some((record) => holds(record, corpus)));
    return { ...stored, corpora: [...kept, ...unsaved] };
  }

  private journalsOf(id: string): Journal[] {
    return [...this.journals].filter(({ label }) => label.id === id);
  }

  /** Has every tab read a corpus's label and log again. */
  private async refresh(id: string): Promise<void> {
    this.tellOtherTabs(id, "label");
    await Promise.allSettled(this.journalsOf(id).map((journal) => journal.save()));
  }

  /** A channel does not hear itself, so this tab's journal speaks for it, if there is one. */
  private tellOtherTabs(id: string, part: Part): void {
    const [journal] = this.journalsOf(id);
    if (journal) {
      journal.tell(part);
      return;
    }
    const channel = channelOf(id);
    channel.postMessage(part);
    channel.close();
  }

  private journalOf(record: CorpusRecord, stored: boolean): Journal {
    const journal: Journal = new Journal(this.database, record, stored, () => this.journals.delete(journal));
    this.journals.add(journal);
    return journal;
  }
}

async function readContents(tx: ReadTransaction): Promise<Contents> {
  const corpora = (await labelsOf(tx, "corpora")).map(({ id }) => readCorpus(tx, id));
  const withBytes = async (label: Label) => ({ ...label, bytes: await readModelFile(tx, label.id) });
  return {
    corpora: await Promise.all(corpora),
    models: await Promise.all((await labelsOf(tx, "models")).map(withBytes)),
    settings: await readSettings(tx),
  };
}
