import { importFiles } from "../../core/edits/corpus.ts";
import { InputError } from "../../core/errors.ts";
import { adjudicate } from "../../core/review/adjudication.ts";
import { excerptOf } from "../../core/review/excerpt.ts";
import { correctedFiles, patchOf } from "../../core/review/files.ts";
import { changeItems, differenceItems, doubtItems, type Item, type Status, sift } from "../../core/review/queues.ts";
import { tableOf } from "../../core/review/table.ts";
import type { Journal } from "../../storage/journal.ts";
import { journalOf } from "../session/session.ts";
import { readFiles } from "./opening.ts";
import { pageOf } from "./paging.ts";
import { type RunId, scoredBy } from "./runs.ts";

/** A queue as it stands at one revision of a corpus. Doubts are those of a run's first `reached` documents. */
export type QueueSource = { readonly corpus: number; readonly revision: number } & (
  | { readonly queue: "doubts"; readonly run: RunId; readonly reached: number }
  /** `secondRevision` counts the times that the page has given a second annotator's files. */
  | { readonly queue: "differences"; readonly secondRevision: number }
  | { readonly queue: "changes" }
);

async function secondOf({ ledger, second }: Journal) {
  if (second.files.length === 0) return undefined;
  return { ...adjudicate(ledger, await second.readAll()), paths: second.files.map(({ path }) => path) };
}

async function gather(source: QueueSource) {
  const journal = journalOf(source.corpus);
  const { ledger } = journal;
  if (source.queue === "changes") return { items: changeItems(ledger), stranded: ledger.stranded().length };
  if (source.queue === "doubts") {
    const documents = scoredBy(source.run).slice(0, source.reached);
    const doubts = documents.flatMap((document) => document?.doubts ?? []);
    return { items: doubtItems(ledger, doubts) };
  }
  const found = await secondOf(journal);
  if (!found) return { items: [] };
  const { differences, ...second } = found;
  return { items: differenceItems(ledger, differences), second };
}

let last: { readonly key: string; readonly gathered: Awaited<ReturnType<typeof gather>> } | undefined;

export const reviewApi = {
  /** One page of a queue. */
  async review(source: QueueSource, filter: { status: Status; topic?: string }, page: number, pageSize: number) {
    const key = JSON.stringify(source);
    if (last?.key !== key) last = { key, gathered: await gather(source) };
    const { items: all, second, stranded = 0 } = last.gathered;
    const { items, statuses, topics } = sift(all, filter.status, filter.topic);
    const { rows, first, matches } = pageOf(items, page, pageSize);
    const { ledger } = journalOf(source.corpus);
    const withExcerpt = (item: Item) => ({ ...item, ...excerptOf(ledger.standing(item.document).doc, item) });
    const documents = new Set(items.map(({ document }) => document)).size;
    return { rows: rows.map(withExcerpt), first, matches, documents, statuses, topics, second, stranded };
  },

  async setSecond(corpus: number, files: readonly File[]): Promise<void> {
    const opened = await readFiles(files, () => true);
    const originals = await importFiles(opened.files, () => {
      throw new InputError("This is plain text, and an annotation is needed.", { file: files[0].name });
    });
    const journal = journalOf(corpus);
    // A failure is reported through the status.
    journal.setSecond(originals).catch(() => {});
    journal.second.reuseEntries(opened.files);
  },

  /** Empty if no file differs from its original. `losses` counts what the files' formats could not hold. */
  async patch(corpus: number) {
    const { corpus: originals, ledger } = journalOf(corpus);
    const files = await correctedFiles(originals, ledger);
    const patch = new Blob([patchOf(files).slice()], { type: "text/x-patch" });
    return { patch, losses: files.flatMap(({ losses }) => losses).filter(({ kind }) => kind !== "layout").length };
  },

  correctionTable: (corpus: number) => tableOf(journalOf(corpus).ledger),
};
