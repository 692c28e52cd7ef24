import { type Change, changesOf } from "../edits/changes.ts";
import { mainEdits } from "../edits/describe.ts";
import { overlap } from "../edits/edit.ts";
import type { Ledger } from "../edits/ledger.ts";
import { remarksOf } from "../edits/remarks.ts";
import type { Origin, Subject } from "../edits/transaction.ts";

/** A net change, and how it came about. */
export interface Correction {
  readonly document: string;
  readonly change: Change;
  /** The origin of the last transaction that made it. `suggestion` means that the label came from the model. */
  readonly origin: Origin;
  /** From the review or adjudication of its phrase. */
  readonly note?: string;
}

/** The topic of a remark on this change. Topics are stored, so their spelling must not change. */
export const topicOf = (change: Change) =>
  change.kind === "relations" ? change.role : "unit" in change ? `${change.kind} ${change.unit}` : change.kind;

/** A remark on a faulty link has the topic `link ROLE TARGET`. */
export const isAbout = ({ queue, span, topic }: Subject, change: Change) =>
  queue !== "errors" &&
  overlap(span, change.span) &&
  (topic === topicOf(change) || topic.startsWith(`link ${topicOf(change)} `));

/** How the documents now differ from their files, by default all that have been touched. */
export function correctionsOf(ledger: Ledger, documents: readonly string[] = ledger.touched()): Correction[] {
  const { done, reverted } = ledger.history();
  const standing = done.filter(({ id, follows }) => !reverted.has(id) && follows?.kind !== "revert");
  return documents.flatMap((document) => {
    const { doc } = ledger.standing(document);
    const remarks = remarksOf(ledger.standing(document));
    const own = standing.filter((transaction) => transaction.document === document);
    return changesOf(ledger.original(document) ?? doc, doc).map((change) => {
      const makes = (edit: Change) => topicOf(edit) === topicOf(change) && overlap(edit.span, change.span);
      const origin = own.findLast((transaction) => mainEdits(transaction).some(makes))?.origin ?? "typed";
      const note = remarks.findLast(({ subject, note }) => note && isAbout(subject, change))?.note;
      return { document, change, origin, note };
    });
  });
}
