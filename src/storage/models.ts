import type { ReadTransaction, WriteTransaction } from "./database.ts";
import { StorageError } from "./failure.ts";
import type { ModelRecord } from "./records.ts";

export async function addModel(tx: WriteTransaction, { bytes, ...label }: ModelRecord): Promise<void> {
  await tx.objectStore("models").add(label, label.id);
  await tx.objectStore("modelFiles").add(bytes, label.id);
}

export async function readModelFile(tx: ReadTransaction, id: string): Promise<Uint8Array> {
  const bytes = await tx.objectStore("modelFiles").get(id);
  if (!bytes) throw new StorageError("deleted");
  return bytes;
}
