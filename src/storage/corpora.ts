import * as v from "valibot";
import { TRANSACTION, type Transaction } from "../core/edits/transaction.ts";
import { RECEIPT } from "../core/formats/receipt.ts";
import type { ReadTransaction, WriteTransaction } from "./database.ts";
import { StorageError } from "./failure.ts";
import { type CorpusRecord, checked, FILE, LABEL, SPLITS } from "./records.ts";

const FILES = v.array(v.object({ ...FILE.entries, bytes: v.instance(Uint8Array) }));

const RUNS = v.array(
  v.object({ ...LABEL.entries, files: v.array(v.object({ path: v.string(), bytes: v.instance(Uint8Array) })) }),
);

/** An array sorts after every string. */
const corpusRange = (corpus: string) => IDBKeyRange.bound([corpus], [corpus, []]);

export const readRuns = async (tx: ReadTransaction, corpus: string) =>
  checked(RUNS, await tx.objectStore("runs").getAll(corpusRange(corpus))).sort((a, b) => a.created - b.created);

export type LabelStore = "corpora" | "models";

/** Oldest first. */
export const labelsOf = async (tx: ReadTransaction, store: LabelStore) =>
  checked(v.array(LABEL), await tx.objectStore(store).getAll()).sort((a, b) => a.created - b.created);

export const logRange = (corpus: string, from = 0) => IDBKeyRange.bound([corpus, from], [corpus, Infinity]);

export const readLog = async (tx: ReadTransaction, corpus: string, from = 0) =>
  checked(v.array(TRANSACTION), await tx.objectStore("log").getAll(logRange(corpus, from)));

/** `add` fails on a serial that is taken, so no writer can replace what another wrote. */
export async function extendLog(tx: WriteTransaction, corpus: string, from: number, more: readonly Transaction[]) {
  await Promise.all(more.map((transaction, i) => tx.objectStore("log").add(transaction, [corpus, from + i])));
}

export const readFiles = async (tx: ReadTransaction, corpus: string, annotator: "first" | "second") =>
  checked(FILES, await tx.objectStore("files").get([corpus, annotator]));

export async function readCorpus(tx: ReadTransaction, id: string): Promise<CorpusRecord> {
  const label = await tx.objectStore("corpora").get(id);
  if (!label) throw new StorageError("deleted");
  return {
    ...checked(LABEL, label),
    files: await readFiles(tx, id, "first"),
    second: await readFiles(tx, id, "second"),
    runs: await readRuns(tx, id),
    splits: checked(SPLITS, await tx.objectStore("splits").get(id)),
    receipt: checked(v.optional(RECEIPT), await tx.objectStore("receipts").get(id)),
    log: await readLog(tx, id),
  };
}

export async function addCorpus(
  tx: WriteTransaction,
  { files, second, runs, splits, receipt, log, ...label }: CorpusRecord,
): Promise<void> {
  await tx.objectStore("corpora").add(label, label.id);
  await tx.objectStore("files").add(files, [label.id, "first"]);
  await tx.objectStore("files").add(second, [label.id, "second"]);
  for (const run of runs) await tx.objectStore("runs").add(run, [label.id, run.id]);
  await tx.objectStore("splits").add(splits, label.id);
  if (receipt) await tx.objectStore("receipts").add(receipt, label.id);
  await extendLog(tx, label.id, 0, log);
}

export async function deleteCorpus(tx: WriteTransaction, id: string): Promise<void> {
  await tx.objectStore("corpora").delete(id);
  await tx.objectStore("files").delete([id, "first"]);
  await tx.objectStore("files").delete([id, "second"]);
  await tx.objectStore("runs").delete(corpusRange(id));
  await tx.objectStore("settings").delete(corpusRange(id));
  await tx.objectStore("splits").delete(id);
  await tx.objectStore("receipts").delete(id);
  await tx.objectStore("log").delete(logRange(id));
}
