import { mainEdits } from "../../core/edits/describe.ts";
import { Layout } from "../../core/edits/layout.ts";
import type { Request } from "../../core/edits/ledger.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { journalOf } from "../session/session.ts";

/** What these change reaches the page through the corpus's listener, as another tab's changes do. */
export const editingApi = {
  perform: (corpus: number, request: Request) => journalOf(corpus).perform(request),
  undo: (corpus: number) => journalOf(corpus).undo(),
  redo: (corpus: number) => journalOf(corpus).redo(),
  revert: (corpus: number, id: string) => journalOf(corpus).revert(id),
  save: (corpus: number) => journalOf(corpus).save(),

  /** Where in its document a transaction first acts, if it is not on the whole. */
  placeOf(corpus: number, transaction: Transaction): { at?: number; role?: string } {
    const [edit] = mainEdits(transaction);
    const ruling = transaction.marks.find((mark) => mark.kind === "ruling");
    const span = edit?.span ?? ruling?.subject.span;
    const layout = new Layout(journalOf(corpus).ledger.standing(transaction.document).doc);
    return { at: span && layout.at(span), role: edit?.kind === "relations" ? edit.role : ruling?.subject.topic };
  },
};
