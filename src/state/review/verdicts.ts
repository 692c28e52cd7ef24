import { create } from "zustand";
import type { Request } from "../../core/edits/ledger.ts";
import {
  DIFFERENCE_VERDICTS,
  DOUBT_VERDICTS,
  type Ruling,
  type Subject,
  subjectKey,
} from "../../core/edits/transaction.ts";
import { ruleOnDifference } from "../../core/review/adjudication.ts";
import { ruleOnDoubt } from "../../core/review/doubts.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { type Corpus, presentCorpus } from "../corpora/corpora.ts";
import { perform, revert } from "../editing/edits.ts";
import { presentRow, type Row } from "./queue.ts";

/** One of the answers that a row can be given. */
export interface Choice {
  readonly key: string;
  readonly verdict: Ruling["verdict"];
  readonly request: Request;
}

/** A note that is being written, and the row that it is for. */
interface Draft {
  readonly about?: string;
  readonly note: string;
}

const useDraft = create<Draft>(() => ({ note: "" }));

function subjectOf(row: Row): Subject | undefined {
  if (row.queue === "changes") return undefined;
  return (row.queue === "doubts" ? row.doubt : row.difference).subject;
}

function nameOf(row: Row): string {
  const subject = subjectOf(row);
  return `${row.document} ${subject && subjectKey(subject)}`;
}

const noteOn = ({ about, note }: Draft, row: Row) => (about === nameOf(row) ? note : (row.ruling?.note ?? ""));

export const useNote = (row: Row) => useDraft((draft) => noteOn(draft, row));

export const writeNote = (row: Row, note: string) => useDraft.setState({ about: nameOf(row), note });

const noteToStore = (row: Row) => noteOn(useDraft.getState(), row).trim() || undefined;

/** A key means the same in every list, so a rule check, which has no model's answer to weigh, lacks 3 and 5. */
export function choicesFor(row: Row): Choice[] {
  const note = noteToStore(row);
  if (row.queue === "changes") return [];
  if (row.queue === "differences") {
    return DIFFERENCE_VERDICTS.map((verdict, i) => {
      return { key: `${i + 1}`, verdict, request: ruleOnDifference(row.difference, verdict, note) };
    });
  }
  const choices = DOUBT_VERDICTS.map((verdict, i) => {
    return { key: `${i + 1}`, verdict, request: ruleOnDoubt(row.doubt, verdict, note) };
  });
  return row.doubt.kind === "fault" ? choices.filter(({ verdict }) => !verdict.startsWith("both")) : choices;
}

/** A key that comes before the next row is on screen is dropped, so that nothing is ruled on unseen. */
function withPresentRow(job: (corpus: Corpus, row: Row) => Promise<unknown> | undefined): void {
  enqueueAsync(async () => {
    const [corpus, row] = [presentCorpus(), presentRow()];
    if (corpus && row) await job(corpus, row);
  });
}

export function choose(key: string): void {
  withPresentRow((corpus, row) => {
    const choice = choicesFor(row).find((each) => each.key === key);
    return choice && perform(corpus, choice.request);
  });
}

/** Changes a row's ruling, and not its annotation. */
function reruling(row: Row, subject: Subject, ruling: Ruling | null): Request {
  return {
    document: row.document,
    origin: row.queue === "doubts" ? "review" : "adjudication",
    rule: { subject, ruling },
  };
}

/** Reverts a change, or withdraws a verdict. */
export function takeBack(): void {
  withPresentRow((corpus, row) => {
    if (row.queue === "changes") return revert(corpus, row.transaction.id);
    const subject = subjectOf(row);
    return subject && row.ruling && perform(corpus, reruling(row, subject, null));
  });
}

/** A note on a row that has its verdict is saved at once. Any other waits for the verdict. */
export async function keepNote(row: Row): Promise<void> {
  const [corpus, subject, note] = [presentCorpus(), subjectOf(row), noteToStore(row)];
  if (!corpus || !subject || !row.ruling || note === row.ruling.note) return;
  await perform(corpus, reruling(row, subject, { ...row.ruling, note }));
}
