import { strFromU8, strToU8 } from "fflate";
import { InputError } from "../../core/errors.ts";
import type { DocumentAnswers } from "../../core/imports/answers.ts";
import { IMPORTED_RUN, type ImportedRun } from "../../core/imports/run.ts";
import type { Journal } from "../../storage/journal.ts";
import { checked, newLabel, type RunRecord } from "../../storage/records.ts";

type Loaded = Omit<ImportedRun, "documents"> & { readonly documents: ReadonlyMap<string, DocumentAnswers> };

export const recordOf = (name: string, run: ImportedRun): RunRecord => ({
  ...newLabel(name),
  files: [{ path: "answers.json", bytes: strToU8(JSON.stringify(run)) }],
});

export function runRecord({ runs }: Journal, id: string): RunRecord {
  const record = runs.find((run) => run.id === id);
  if (!record) throw new InputError({ en: "The run has been deleted.", ja: "この解析結果は削除されています。" });
  return record;
}

const loaded = new WeakMap<Uint8Array, Loaded>();

/** A stored run is read when it is first shown. */
export function importedRun(journal: Journal, id: string): Loaded {
  const [{ bytes }] = runRecord(journal, id).files;
  const known = loaded.get(bytes);
  if (known) return known;
  const stored = checked(IMPORTED_RUN, JSON.parse(strFromU8(bytes)));
  const run = { ...stored, documents: new Map(stored.documents) };
  loaded.set(bytes, run);
  return run;
}
