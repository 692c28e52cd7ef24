import { importFiles } from "../../core/edits/corpus.ts";
import { InputError, type Wording } from "../../core/errors.ts";
import { adjudicate } from "../../core/review/adjudication.ts";
import { agreementOf } from "../../core/review/agreement.ts";
import { excerptOf } from "../../core/review/excerpt.ts";
import { changeItems, differenceItems, doubtItems, type Item, type Status, sift } from "../../core/review/queues.ts";
import { tableOf } from "../../core/review/table.ts";
import type { Journal } from "../../storage/journal.ts";
import { Recent } from "../recent.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { readFiles } from "./opening.ts";
import { pageOf } from "./paging.ts";

const NOT_ANNOTATED = {
  en: "This is plain text, and an annotation is needed.",
  ja: "プレーンテキストです。タグ付きのファイルが必要です。",
};

/** A queue as it stands at one revision of a corpus. Doubts are those of a run at one `version`. */
export type QueueSource = { readonly corpus: number; readonly revision: number } & (
  | { readonly queue: "doubts"; readonly run: RunId; readonly version: number }
  /** `secondRevision` counts the times that the page has given a second annotator's files. */
  | { readonly queue: "differences"; readonly secondRevision: number }
  | { readonly queue: "changes" }
);

async function secondOf({ ledger, corpus, second }: Journal) {
  if (second.files.length === 0) return undefined;
  const { compared, ...found } = adjudicate(ledger, corpus.documents.keys(), (await second.readAll()).documents);
  const paths = second.files.map(({ path }) => path);
  return { ...found, compared: compared.length, agreement: agreementOf(compared), paths };
}

async function gather(session: Session, source: QueueSource) {
  const journal = session.journal(source.corpus);
  const { ledger } = journal;
  if (source.queue === "changes") return { items: changeItems(ledger), stranded: ledger.stranded().length };
  if (source.queue === "doubts") {
    const documents = session.runs.get(source.run).scored();
    const doubts = documents.flatMap((document) => document?.doubts ?? []);
    return { items: doubtItems(ledger, doubts), reached: documents.filter(Boolean).length };
  }
  const found = await secondOf(journal);
  if (!found) return { items: [] };
  const { differences, ...second } = found;
  return { items: differenceItems(ledger, differences), second };
}

export function reviewApi(session: Session) {
  const queues = new Recent<ReturnType<typeof gather>>(1);
  return {
    /** One page of a queue. */
    async review(source: QueueSource, filter: { status: Status; topic?: string }, page: number, pageSize: number) {
      const { items: all, second, stranded = 0, reached } = await queues.load(source, () => gather(session, source));
      const { items, statuses, topics } = sift(all, filter.status, filter.topic);
      const { rows, first, matches } = pageOf(items, page, pageSize);
      const { ledger, label } = session.journal(source.corpus);
      const withExcerpt = (item: Item) => ({
        ...item,
        corpus: label.id,
        ...excerptOf(ledger.standing(item.document).doc, item),
      });
      const documents = new Set(items.map(({ document }) => document)).size;
      return { rows: rows.map(withExcerpt), first, matches, documents, statuses, topics, second, stranded, reached };
    },

    async setSecond(corpus: number, files: readonly File[], language: keyof Wording = "en"): Promise<void> {
      const opened = await readFiles(files, language);
      const originals = await importFiles(opened.files, () => {
        throw new InputError(NOT_ANNOTATED[language], { file: files[0].name });
      });
      const journal = session.journal(corpus);
      // A failure is reported through the status.
      journal.setSecond(originals).catch(() => {});
      journal.second.reuseEntries(opened.files);
    },

    correctionTable: (corpus: number) => tableOf(session.journal(corpus).ledger),
  };
}
