import type { Request } from "../core/edits/ledger.ts";
import { corpora, held } from "./holdings.ts";

const journalOf = (corpus: number) => held(corpora, corpus).journal;

/** What these change reaches the page through the corpus's listener, as another tab's changes do. */
export const editingApi = {
  perform: (corpus: number, request: Request) => journalOf(corpus).perform(request),
  undo: (corpus: number) => journalOf(corpus).undo(),
  redo: (corpus: number) => journalOf(corpus).redo(),
  revert: (corpus: number, id: string) => journalOf(corpus).revert(id),
};
