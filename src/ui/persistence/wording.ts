import { sort } from "d3-array";
import { describe, mainEdits } from "../../core/edits/describe.ts";
import { same } from "../../core/edits/edit.ts";
import type { Refusal } from "../../core/edits/refusal.ts";
import type { RemarkMark, Transaction } from "../../core/edits/transaction.ts";
import type { Catalogue } from "../text/catalogue.ts";

/** A transaction in one line: its first change, and how many more it made. */
export function transactionText(transaction: Transaction, { edits: words }: Catalogue): string {
  const edits = sort(mainEdits(transaction), ({ kind }) => kind !== "boundary");
  const changes = edits.map((edit) => {
    const { span, type, role, before, after } = describe(edit);
    return `${span.text} · ${role ?? words.types[type]}: ${before || "—"} → ${after || "—"}`;
  });
  const marks = transaction.marks.map((mark) =>
    mark.kind === "done"
      ? words.done(transaction.document, mark.after)
      : `${mark.subject.span.text} · ${mark.subject.topic}: ${remarkText(mark, words)}`,
  );
  const line =
    changes.length > 1 ? words.andMore(changes[0], changes.length - 1) : (changes[0] ?? marks[marks.length - 1]);
  return transaction.follows ? words.follows[transaction.follows.kind](line) : line;
}

function remarkText({ before, after }: RemarkMark, words: Catalogue["edits"]): string {
  if (before?.note !== after?.note && before?.verdict === after?.verdict) return words.note(after?.note ?? "—");
  if (!same(before?.tags, after?.tags)) return words.tags(after?.tags?.join(", ") ?? "—");
  return words.verdicts[after?.verdict ?? "withdrawn"];
}

export function refusalText(refusal: Refusal, { refusals }: Catalogue): string {
  if (refusal.reason === "unwritable") return refusals.unwritable[refusal.field](refusal.value);
  return "words" in refusal ? refusals[refusal.reason](refusal.words) : refusals[refusal.reason];
}
