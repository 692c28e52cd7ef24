import { Corpus, type OriginalFile } from "../core/edits/corpus.ts";
import { Ledger, type Proposal, type Request } from "../core/edits/ledger.ts";
import { type Attempt, attempt, Refused } from "../core/edits/refusal.ts";
import type { Transaction } from "../core/edits/transaction.ts";
import type { Split } from "../core/formats/open.ts";
import type { Receipt } from "../core/formats/receipt.ts";
import { addCorpus, extendLog, readFiles, readLog } from "./corpora.ts";
import type { Database, WriteTransaction } from "./database.ts";
import { failureOf, StorageError, type StorageFailure } from "./failure.ts";
import { type CorpusRecord, type Label, newId } from "./records.ts";

export type JournalEvent =
  /** These documents have changed, in this tab or in another. */
  | { readonly kind: "changed"; readonly documents: readonly string[] }
  /** Another tab got there first, so these of this tab's transactions have been taken back. */
  | { readonly kind: "overtaken"; readonly transactions: readonly Transaction[] }
  /** Another tab has replaced the second annotator's files. */
  | { readonly kind: "second" }
  | { readonly kind: "status"; readonly status: SaveStatus };

export type SaveStatus =
  | { readonly state: "saved" | "saving" }
  /** The edits are still in memory, can be exported, and are tried again with the next save. */
  | { readonly state: "failed"; readonly failure: StorageFailure; readonly unsaved: number };

/** An open corpus. An edit is applied in memory at once, and saved in the background. */
export class Journal {
  readonly label: Label;
  readonly corpus: Corpus;
  /** A second annotator's files. Empty until given. */
  second: Corpus;
  readonly splits: readonly Split[];
  readonly receipt?: Receipt;
  readonly ledger: Ledger;
  status: SaveStatus = { state: "saved" };
  listener?: (event: JournalEvent) => void;
  /** How much of the ledger's log is known to be in the database. */
  private durable: number;
  private secondIsUnsaved = false;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private readonly channel: BroadcastChannel;

  constructor(
    private readonly database: Database,
    { files, second, splits, receipt, log, ...label }: CorpusRecord,
    private stored: boolean,
    private readonly onClose: () => void,
  ) {
    this.label = label;
    this.corpus = new Corpus(files);
    this.second = new Corpus(second);
    this.splits = splits;
    this.receipt = receipt;
    this.ledger = new Ledger((name) => this.corpus.documents.get(name)?.document, log);
    this.durable = log.length;
    this.channel = new BroadcastChannel(`darega ${label.id}`);
    this.channel.onmessage = ({ data }) => this.onOtherTab(data === "second").catch(() => {});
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

  /** Saves that are under way still finish. */
  async close(): Promise<void> {
    this.channel.onmessage = null;
    await this.queue;
    this.channel.close();
    this.onClose();
  }

  /** The corpus as this tab has it, saved or not. */
  record(): CorpusRecord {
    const { label, corpus, second, splits, receipt, ledger } = this;
    return { ...label, files: corpus.files, second: second.files, splits, receipt, log: ledger.log };
  }

  /** History leaves out the documents that have not been read, so undoing early could take back the wrong change. */
  private wholeLedger(): Ledger {
    if (!this.corpus.isRead) throw new Refused({ reason: "still reading" });
    return this.ledger;
  }

  private commit(propose: () => Proposal): Attempt<Transaction> {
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

  private async onOtherTab(hasNewSecond: boolean): Promise<void> {
    await this.save();
    if (!hasNewSecond) return;
    this.second = new Corpus(await this.database.read((tx) => readFiles(tx, this.label.id, "second")));
    this.listener?.({ kind: "second" });
  }

  /** The database runs one tab's transaction at a time, so nothing can come between the reading and the writing. */
  private async exchange(): Promise<void> {
    const { id } = this.label;
    const second = this.secondIsUnsaved ? this.second : undefined;
    const written = await this.database.write(async (tx) => {
      await this.ensureStored(tx);
      if (second) await tx.objectStore("files").put(second.files, [id, "second"]);
      this.catchUp(await readLog(tx, id, this.durable));
      const { unsaved } = this;
      await extendLog(tx, id, this.durable, unsaved);
      return unsaved.length;
    });
    this.stored = true;
    this.durable += written;
    if (second === this.second) this.secondIsUnsaved = false;
    if (second || written > 0) this.channel.postMessage(second ? "second" : "log");
  }

  private async ensureStored(tx: WriteTransaction): Promise<void> {
    if (await tx.objectStore("corpora").getKey(this.label.id)) return;
    if (this.stored) throw new StorageError("deleted");
    await addCorpus(tx, { ...this.record(), log: [] });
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
