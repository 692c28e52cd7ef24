import * as v from "valibot";
import { Corpus, freeName, type OriginalFile } from "../core/edits/corpus.ts";
import { Ledger, type NewTransaction, type Request } from "../core/edits/ledger.ts";
import { type Attempt, attempt, Refused } from "../core/edits/refusal.ts";
import type { Transaction } from "../core/edits/transaction.ts";
import type { Split } from "../core/formats/open.ts";
import type { Receipt } from "../core/formats/receipt.ts";
import { addCorpus, extendLog, labelsOf, readFiles, readLog, readRuns } from "./corpora.ts";
import type { Database, WriteTransaction } from "./database.ts";
import { failureOf, StorageError, type StorageFailure } from "./failure.ts";
import { type CorpusRecord, checked, LABEL, type Label, newId, type RunRecord } from "./records.ts";
import { channelOf, holdOpen, type Part } from "./tabs.ts";

export type JournalEvent =
  /** These documents have changed, in this tab or in another. */
  | { readonly kind: "changed"; readonly documents: readonly string[] }
  /** Another tab got there first, so these of this tab's transactions have been taken back. */
  | { readonly kind: "overtaken"; readonly transactions: readonly Transaction[] }
  /** Another tab has replaced the second annotator's files. */
  | { readonly kind: "second" }
  /** A run has been added, renamed or deleted, in this tab or in another. */
  | { readonly kind: "runs" }
  | { readonly kind: "renamed"; readonly name: string }
  | { readonly kind: "status"; readonly status: SaveStatus };

export type SaveStatus =
  | { readonly state: "saved" | "saving" }
  /** The edits are still in memory, can be exported, and are tried again with the next save. */
  | { readonly state: "failed"; readonly failure: StorageFailure; readonly unsaved: number };

/** An open corpus. An edit is applied in memory at once, and saved in the background. */
export class Journal {
  label: Label;
  readonly corpus: Corpus;
  /** A second annotator's files. Empty until given. */
  second: Corpus;
  /** Other systems' answers, oldest first. */
  runs: readonly RunRecord[];
  readonly splits: readonly Split[];
  readonly receipt?: Receipt;
  readonly ledger: Ledger;
  status: SaveStatus = { state: "saved" };
  listener?: (event: JournalEvent) => void;
  /** How much of the ledger's log is known to be in the database. */
  private durable: number;
  private secondIsUnsaved = false;
  /** By id. Null for one that is to be deleted. */
  private readonly unsavedRuns = new Map<string, RunRecord | null>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private readonly channel: BroadcastChannel;
  private readonly release: () => void;

  constructor(
    private readonly database: Database,
    { files, second, runs, splits, receipt, log, ...label }: CorpusRecord,
    private stored: boolean,
    private readonly onClose: () => void,
  ) {
    this.label = label;
    this.corpus = new Corpus(files);
    this.second = new Corpus(second);
    this.runs = runs;
    this.splits = splits;
    this.receipt = receipt;
    this.ledger = new Ledger((name) => this.corpus.documents.get(name)?.document, log);
    this.durable = log.length;
    this.channel = channelOf(label.id);
    this.release = holdOpen(label.id);
    this.channel.onmessage = ({ data }) => this.onOtherTab(data).catch(() => {});
  }

  /** The transactions that are not known to be in the database. */
  get unsaved(): readonly Transaction[] {
    return this.ledger.log.slice(this.durable);
  }

  /** Takes over what an earlier journal of this corpus left `unsaved`. Some of that may have been stored after all. */
  recover(unsaved: readonly Transaction[]): void {
    const logged = new Set(this.ledger.log.map(({ id }) => id));
    const missing = unsaved.filter(({ id }) => !logged.has(id));
    if (missing.length === 0) return;
    this.reapply(missing, missing);
    // A failure is reported through the status.
    this.save().catch(() => {});
  }

  perform(request: Request): Attempt<Transaction> {
    return this.commit(() => this.ledger.perform(request));
  }

  undo(): Attempt<Transaction> {
    return this.commit(() => this.wholeLedger().undo());
  }

  redo(): Attempt<Transaction> {
    return this.commit(() => this.wholeLedger().redo());
  }

  revert(id: string): Attempt<Transaction> {
    return this.commit(() => this.wholeLedger().revert(id));
  }

  setSecond(files: readonly OriginalFile[]): Promise<void> {
    this.second = new Corpus(files);
    this.secondIsUnsaved = true;
    return this.save();
  }

  /** Adds a run, or replaces the one with this id. Null deletes it. */
  setRun(id: string, run: RunRecord | null): Promise<void> {
    this.unsavedRuns.set(id, run);
    this.showRuns(this.runs);
    return this.save();
  }

  /** Takes in other tabs' edits and stores this one's. Resolves once all that was done before the call is on disk. */
  save(): Promise<void> {
    this.waiting++;
    if (this.status.state === "saved") this.report({ state: "saving" });
    const turn = this.queue.then(async () => {
      try {
        await this.exchange();
        if (--this.waiting === 0) this.report({ state: "saved" });
      } catch (error) {
        this.waiting--;
        const unsaved = this.unsaved.length;
        this.report({ state: "failed", failure: failureOf(error) ?? "unavailable", unsaved });
        throw error;
      }
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** Stores a corpus that has been deleted, as this tab has it. */
  storeAgain(): Promise<void> {
    this.stored = false;
    return this.save();
  }

  /** Saves that are under way still finish. */
  async close(): Promise<void> {
    this.channel.onmessage = null;
    await this.queue;
    this.channel.close();
    this.release();
    this.onClose();
  }

  /** The corpus as this tab has it, saved or not. */
  record(): CorpusRecord {
    const { label, corpus, second, runs, splits, receipt, ledger } = this;
    return { ...label, files: corpus.files, second: second.files, runs, splits, receipt, log: ledger.log };
  }

  /** History leaves out the documents that have not been read, so undoing early could take back the wrong change. */
  private wholeLedger(): Ledger {
    if (!this.corpus.isRead) throw new Refused({ reason: "still reading" });
    return this.ledger;
  }

  private commit(propose: () => NewTransaction): Attempt<Transaction> {
    const result = attempt(() => {
      const transaction = { id: newId(), time: Date.now(), ...propose() };
      this.ledger.append(transaction);
      return transaction;
    });
    if (result.ok) {
      // A failure is reported through the status.
      this.save().catch(() => {});
      this.listener?.({ kind: "changed", documents: [result.value.document] });
    }
    return result;
  }

  private async onOtherTab(part: Part): Promise<void> {
    const { id } = this.label;
    // Saving would store the unedited sample, which the other tab has just deleted.
    if (part === "deleted" && !this.stored) return;
    await this.save();
    if (part === "runs") this.showRuns(await this.database.read((tx) => readRuns(tx, id)));
    if (part !== "second") return;
    this.second = new Corpus(await this.database.read((tx) => readFiles(tx, id, "second")));
    this.listener?.({ kind: "second" });
  }

  /** Lays this tab's unsaved changes over a list of runs. */
  private showRuns(runs: readonly RunRecord[]): void {
    const byId = new Map([...runs.map((run) => [run.id, run] as const), ...this.unsavedRuns]);
    this.runs = [...byId.values()].filter((run) => run !== null);
    this.listener?.({ kind: "runs" });
  }

  /** The database runs one tab's transaction at a time, so nothing can come between the reading and the writing. */
  private async exchange(): Promise<void> {
    const { id } = this.label;
    const second = this.secondIsUnsaved ? this.second : undefined;
    const runs = [...this.unsavedRuns];
    const wasStored = this.stored;
    const written = await this.database.write(async (tx) => {
      this.takeLabel(await this.ensureStored(tx));
      await this.checkDurable(tx);
      if (second) await tx.objectStore("files").put(second.files, [id, "second"]);
      const stored = tx.objectStore("runs");
      for (const [key, run] of runs) await (run ? stored.put(run, [id, key]) : stored.delete([id, key]));
      this.catchUp(await readLog(tx, id, this.durable));
      const { unsaved } = this;
      await extendLog(tx, id, this.durable, unsaved);
      return unsaved.length;
    });
    this.stored = true;
    this.durable += written;
    if (second === this.second) this.secondIsUnsaved = false;
    for (const [key, run] of runs) if (this.unsavedRuns.get(key) === run) this.unsavedRuns.delete(key);
    if (second) this.tell("second");
    if (runs.length > 0) this.tell("runs");
    if (written > 0 || !wasStored) this.tell("log");
  }

  /** Tells the other tabs. */
  tell(part: Part): void {
    this.channel.postMessage(part);
  }

  /** The stored label. A sample that was created at another time has been deleted, and begun again. */
  private async ensureStored(tx: WriteTransaction): Promise<Label> {
    const found = checked(v.optional(LABEL), await tx.objectStore("corpora").get(this.label.id));
    if (this.stored && found?.created !== this.label.created) {
      this.markAllUnsaved();
      throw new StorageError("deleted");
    }
    if (found) return found;
    const taken = new Set((await labelsOf(tx, "corpora")).map(({ name }) => name));
    const label = { ...this.label, name: freeName(this.label.name, taken) };
    await addCorpus(tx, { ...this.record(), ...label, log: [] });
    return label;
  }

  /** The corpus may come back from a backup, which can lack any of this. */
  private markAllUnsaved(): void {
    this.durable = 0;
    this.secondIsUnsaved = this.second.files.length > 0;
    for (const run of this.runs) this.unsavedRuns.set(run.id, run);
  }

  private takeLabel(label: Label): void {
    const isRenamed = label.name !== this.label.name;
    this.label = label;
    if (isRenamed) this.listener?.({ kind: "renamed", name: label.name });
  }

  /** The corpus may have been deleted and stored again, by a tab or from a backup that lacked some of this log. */
  private async checkDurable(tx: WriteTransaction): Promise<void> {
    if (this.durable === 0) return;
    const last = await tx.objectStore("log").get([this.label.id, this.durable - 1]);
    if (last?.id !== this.ledger.log[this.durable - 1].id) this.durable = 0;
  }

  /** Other tabs' transactions go first. This tab's unsaved ones follow, where they still fit. */
  private catchUp(theirs: readonly Transaction[]): void {
    if (theirs.length === 0) return;
    const ours = this.unsaved.filter(({ id }) => !theirs.some((each) => each.id === id));
    this.ledger.rewind(this.durable, theirs);
    this.durable += theirs.length;
    this.reapply(ours, theirs);
  }

  /** Appends those of `ours` that still fit. `changed` are the transactions that the listener has not seen. */
  private reapply(ours: readonly Transaction[], changed: readonly Transaction[]): void {
    const transactions = ours.filter((transaction) => !attempt(() => this.ledger.append(transaction)).ok);
    const documents = [...new Set([...changed, ...transactions].map(({ document }) => document))];
    this.listener?.({ kind: "changed", documents });
    if (transactions.length > 0) this.listener?.({ kind: "overtaken", transactions });
  }

  private report(status: SaveStatus): void {
    this.status = status;
    this.listener?.({ kind: "status", status });
  }
}
