import type { Doc } from "../../core/document/document.ts";
import { mainEdits } from "../../core/edits/describe.ts";
import { KYOTO_SCHEME, type LabelSet, labelsIn, uniteLabels } from "../../core/edits/label-set.ts";
import { Layout } from "../../core/edits/layout.ts";
import type { Request } from "../../core/edits/ledger.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import type { Session } from "../session/session.ts";

const labels = new WeakMap<Doc, LabelSet>();

function labelsOf(doc: Doc): LabelSet {
  const found = labels.get(doc) ?? labelsIn(doc);
  labels.set(doc, found);
  return found;
}

/** What these change reaches the page as the session's events, before the answer to the call. */
export const editingApi = (session: Session) => ({
  perform: (corpus: number, request: Request) => session.journal(corpus).perform(request),
  undo: (corpus: number) => session.journal(corpus).undo(),
  redo: (corpus: number) => session.journal(corpus).redo(),
  revert: (corpus: number, id: string) => session.journal(corpus).revert(id),
  save: (corpus: number) => session.journal(corpus).save(),
  storeAgain: (corpus: number) => session.journal(corpus).storeAgain(),

  /** The document's own labels come first, so that 不特定:人１ keeps the width that it has there. */
  labelSet(corpus: number, document: string): LabelSet {
    const { ledger, corpus: files } = session.journal(corpus);
    const current = [document, ...files.documents.keys()].map((name) => labelsOf(ledger.standing(name).doc));
    return uniteLabels([...current, KYOTO_SCHEME]);
  },

  /** Empty if the dictionary cannot be loaded, which must not hold up an edit. */
  readingsOf: (spelling: string) =>
    session
      .pool()
      .onFirst((analysis) => analysis.readingsOf(spelling))
      .catch((): string[] => []),

  /** The phrase and role of a transaction's first change. Both are absent if it concerns the whole document. */
  placeOf(corpus: number, transaction: Transaction): { at?: number; role?: string } {
    const [edit] = mainEdits(transaction);
    const ruling = transaction.marks.find((mark) => mark.kind === "ruling");
    const span = edit?.span ?? ruling?.subject.span;
    const layout = new Layout(session.journal(corpus).ledger.standing(transaction.document).doc);
    return { at: span && layout.at(span), role: edit?.kind === "relations" ? edit.role : ruling?.subject.topic };
  },
});
