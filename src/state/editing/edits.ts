import type { Request } from "../../core/edits/ledger.ts";
import type { Attempt } from "../../core/edits/refusal.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { failureText } from "../app/failures.ts";
import { notify, notifyLost } from "../app/notifications.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { askToPersistOnce, whileUnanswered } from "../corpora/saving.ts";

/** Reports what came of an edit, and gives its transaction if it was made. The open corpus has its revision by then. */
async function edit({ serial, id, name }: Corpus, asked: Promise<Attempt<Transaction>>) {
  const reported = asked.catch((error) => notifyLost({ corpus: id, name, edits: 1, cause: failureText(error) }));
  const result = await whileUnanswered(serial, reported);
  if (!result?.ok) {
    notify(result ? { kind: "refused", refusal: result.refusal } : undefined);
    return undefined;
  }
  notify({ kind: "made", transaction: result.value });
  askToPersistOnce();
  return result.value;
}

export const perform = (corpus: Corpus, request: Request) => edit(corpus, worker.perform(corpus.serial, request));
export const undo = (corpus: Corpus) => edit(corpus, worker.undo(corpus.serial));
export const redo = (corpus: Corpus) => edit(corpus, worker.redo(corpus.serial));
export const revert = (corpus: Corpus, id: string) => edit(corpus, worker.revert(corpus.serial, id));
