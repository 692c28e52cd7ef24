import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { OriginalFile } from "../core/edits/corpus.ts";
import type { Transaction } from "../core/edits/transaction.ts";
import type { Split } from "../core/formats/open.ts";
import type { Receipt } from "../core/formats/receipt.ts";
import { StorageError } from "./failure.ts";
import { FORMAT_VERSION, type Label, type RunRecord } from "./records.ts";

interface Schema extends DBSchema {
  corpora: { key: string; value: Label };
  files: { key: [corpus: string, annotator: "first" | "second"]; value: readonly OriginalFile[] };
  splits: { key: string; value: readonly Split[] };
  receipts: { key: string; value: Receipt };
  runs: { key: [corpus: string, id: string]; value: RunRecord };
  settings: { key: [corpus: string, kind: string, name: string]; value: unknown };
  backups: { key: string; value: unknown };
  log: { key: [corpus: string, serial: number]; value: Transaction };
  models: { key: string; value: Label };
  modelFiles: { key: string; value: Uint8Array };
}

const FIRST_STORES = ["corpora", "files", "splits", "log", "models", "modelFiles"] as const;
const SECOND_STORES = ["receipts", "runs", "settings", "backups"] as const;
const STORES = [...FIRST_STORES, ...SECOND_STORES] as const;

export type ReadTransaction = IDBPTransaction<Schema, typeof STORES, "readonly" | "readwrite">;
export type WriteTransaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** A request that waits behind a frozen tab gets no event at all, so a timeout is needed. */
const OPEN_TIMEOUT_MS = 10_000;

/** A connection that is made when first needed, and made again after it fails. Every error is a `StorageError`. */
export class Database {
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(private readonly name: string) {}

  read<T>(work: (tx: ReadTransaction) => Promise<T>): Promise<T> {
    return this.run((db) => db.transaction(STORES), work);
  }

  /** All or nothing, and resolves only when the browser has flushed it to disk. */
  write<T>(work: (tx: WriteTransaction) => Promise<T>): Promise<T> {
    return this.run((db) => db.transaction(STORES, "readwrite", { durability: "strict" }), work);
  }

  close(): void {
    this.connection?.then((db) => db.close()).catch(() => {});
    this.connection = undefined;
  }

  private async run<Tx extends ReadTransaction, T>(
    begin: (db: IDBPDatabase<Schema>) => Tx,
    work: (tx: Tx) => Promise<T>,
  ) {
    try {
      this.connection ??= this.connect();
      const tx = begin(await this.connection);
      const working = work(tx);
      // An error thrown between two requests would otherwise let the first commit alone.
      working.catch(() => tx.abort()).catch(() => {});
      const [result] = await Promise.all([working, tx.done]).catch((error) => Promise.reject(tx.error ?? error));
      return result;
    } catch (error) {
      if (error instanceof StorageError) throw error;
      this.close();
      throw named(error);
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    return new Promise((resolve, reject) => {
      const opening = openDB<Schema>(this.name, FORMAT_VERSION, {
        upgrade(db, from) {
          if (from < 1) for (const store of FIRST_STORES) db.createObjectStore(store);
          if (from < 2) for (const store of SECOND_STORES) db.createObjectStore(store);
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      const timer = setTimeout(() => {
        this.connection = undefined;
        opening.then((db) => db.close()).catch(() => {});
        reject(new StorageError("blocked"));
      }, OPEN_TIMEOUT_MS);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

function named(error: unknown): StorageError {
  const name = error instanceof Error ? error.name : undefined;
  if (name === "QuotaExceededError") return new StorageError("full", error);
  return new StorageError(name === "VersionError" ? "newer database" : "unavailable", error);
}
