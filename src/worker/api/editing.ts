import { mainEdits } from "../../core/edits/describe.ts";
import { Layout } from "../../core/edits/layout.ts";
import type { Request } from "../../core/edits/ledger.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import type { Session } from "../session/session.ts";

/** What these change reaches the page as the session's events, before the answer to the call. */
export const editingApi = (session: Session) => ({
  perform: (corpus: number, request: Request) => session.journal(corpus).perform(request),
  undo: (corpus: number) => session.journal(corpus).undo(),
  redo: (corpus: number) => session.journal(corpus).redo(),
  revert: (corpus: number, id: string) => session.journal(corpus).revert(id),
  save: (corpus: number) => session.journal(corpus).save(),

  /** The phrase and role of a transaction's first change. Both are absent if it concerns the whole document. */
  placeOf(corpus: number, transaction: Transaction): { at?: number; role?: string } {
    const [edit] = mainEdits(transaction);
    const ruling = transaction.marks.find((mark) => mark.kind === "ruling");
    const span = edit?.span ?? ruling?.subject.span;
    const layout = new Layout(session.journal(corpus).ledger.standing(transaction.document).doc);
    return { at: span && layout.at(span), role: edit?.kind === "relations" ? edit.role : ruling?.subject.topic };
  },
});
