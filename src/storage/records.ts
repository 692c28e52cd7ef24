import * as v from "valibot";
import type { OriginalFile } from "../core/edits/corpus.ts";
import type { Transaction } from "../core/edits/transaction.ts";
import type { Split } from "../core/formats/open.ts";
import type { Receipt } from "../core/formats/receipt.ts";
import { StorageError } from "./failure.ts";
import type { Setting } from "./settings.ts";

/** Of the database and of backups alike. Any change to a stored shape, a new kind of edit too, raises it. */
export const FORMAT_VERSION = 2;

/** `created` is in milliseconds since 1970. `formerNames`, the oldest first, keep old addresses working. */
export const LABEL = v.object({
  id: v.string(),
  name: v.string(),
  created: v.number(),
  formerNames: v.optional(v.array(v.string())),
});
export type Label = v.InferOutput<typeof LABEL>;

/** The sample corpus has one id everywhere, so that two tabs that edit it share a log. */
export const SAMPLE_LABEL = { id: "sample", name: "sample.knp" } as const;

export const FILE = v.object({
  path: v.string(),
  encoding: v.picklist(["utf-8", "euc-jp", "shift_jis", "iso-2022-jp", "utf-16le", "utf-16be"]),
  isParsed: v.optional(v.boolean()),
});

/** The id lists that came with a corpus. */
export const SPLITS = v.array(v.object({ name: v.string(), ids: v.array(v.string()) }));

/** Another system's answers to a corpus. */
export interface RunRecord extends Label {
  readonly files: readonly { readonly path: string; readonly bytes: Uint8Array }[];
}

export interface CorpusRecord extends Label {
  readonly files: readonly OriginalFile[];
  /** A second annotator's files, if any. */
  readonly second: readonly OriginalFile[];
  /** Oldest first. */
  readonly runs: readonly RunRecord[];
  readonly splits: readonly Split[];
  /** Absent for the sample, and for a corpus that version 1 stored. */
  readonly receipt?: Receipt;
  readonly log: readonly Transaction[];
}

export const startsWith = (log: readonly Transaction[], start: readonly Transaction[]) =>
  start.every(({ id }, i) => id === log[i]?.id);

export interface ModelRecord extends Label {
  /** The model file, which has a version of its own and says how it was trained. */
  readonly bytes: Uint8Array;
}

export interface Contents {
  readonly corpora: readonly CorpusRecord[];
  readonly models: readonly ModelRecord[];
  readonly settings?: readonly Setting[];
}

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const newLabel = (name: string): Label => ({ id: newId(), name, created: Date.now() });

export function checked<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, stored);
  if (!result.success) throw new StorageError("damaged", v.summarize(result.issues));
  return result.output;
}
