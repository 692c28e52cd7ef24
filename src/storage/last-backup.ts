import { min, sum } from "d3-array";
import * as v from "valibot";
import { labelsOf, logRange } from "./corpora.ts";
import type { ReadTransaction, WriteTransaction } from "./database.ts";
import type { CorpusRecord } from "./records.ts";

/** `steps` is how long each corpus's log was, by its id. It only serves a reminder, so damage counts as no backup. */
const LAST = v.fallback(v.object({ time: v.optional(v.number()), steps: v.record(v.string(), v.number()) }), {
  steps: {},
});

const readLast = async (tx: ReadTransaction) => v.parse(LAST, await tx.objectStore("backups").get("last"));

export interface BackupStatus {
  /** When the last backup was made, if one has been. */
  readonly time?: number;
  /** How many steps of the corpora's histories it lacks, and when the first of them was made. */
  readonly steps: number;
  readonly since?: number;
  /** The file on disk that is kept up to date. */
  readonly file?: FileSystemFileHandle;
}

export async function readBackupStatus(tx: ReadTransaction): Promise<BackupStatus> {
  const { time, steps } = await readLast(tx);
  const log = tx.objectStore("log");
  const lacking = await Promise.all(
    (await labelsOf(tx, "corpora")).map(async ({ id }) => {
      const range = logRange(id, steps[id]);
      return { steps: await log.count(range), since: (await log.get(range))?.time };
    }),
  );
  const file = (await tx.objectStore("backups").get("file")) as FileSystemFileHandle | undefined;
  return { time, steps: sum(lacking, (each) => each.steps), since: min(lacking, (each) => each.since), file };
}

export async function noteBackup(tx: WriteTransaction, corpora: readonly CorpusRecord[]): Promise<void> {
  const steps = Object.fromEntries(corpora.map(({ id, log }) => [id, log.length]));
  await tx.objectStore("backups").put({ time: Date.now(), steps }, "last");
}

/** For a corpus that has come from a backup, or with 0 for one that is deleted, whose id the sample would use again. */
export async function countAsBackedUp(tx: WriteTransaction, corpus: string, length: number): Promise<void> {
  const last = await readLast(tx);
  await tx.objectStore("backups").put({ ...last, steps: { ...last.steps, [corpus]: length } }, "last");
}
