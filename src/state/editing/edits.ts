import type { Request } from "../../core/edits/ledger.ts";
import type { Attempt } from "../../core/edits/refusal.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import { worker } from "../../worker/client.ts";
import { notify } from "../app/notifications.ts";
import { until } from "../app/until.ts";
import { type Corpus, useCorpora } from "../corpora/corpora.ts";
import { askToPersistOnce } from "../corpora/saving.ts";

/** Tells what came of a change, and resolves once the corpus in the store has it. */
async function change({ serial }: Corpus, asked: Promise<Attempt<Transaction>>): Promise<Attempt<Transaction>> {
  const revision = () => useCorpora.getState().open.find((corpus) => corpus.serial === serial)?.revision;
  const before = revision();
  const result = await asked;
  // The answer and the revision come from the worker by different ports, in either order.
  if (result.ok) await until(useCorpora, () => revision() !== before);
  notify(result.ok ? { kind: "made", transaction: result.value } : { kind: "refused", refusal: result.refusal });
  if (result.ok) askToPersistOnce();
  return result;
}

export const perform = (corpus: Corpus, request: Request) => change(corpus, worker.perform(corpus.serial, request));
export const undo = (corpus: Corpus) => change(corpus, worker.undo(corpus.serial));
export const redo = (corpus: Corpus) => change(corpus, worker.redo(corpus.serial));
export const revert = (corpus: Corpus, id: string) => change(corpus, worker.revert(corpus.serial, id));
