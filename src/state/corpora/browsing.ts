import { isWrong } from "../document/document-index.ts";
import { type Direction, stepSlot } from "../document/selection.ts";
import { NO_SELECTION } from "../route/fields/document.ts";
import { modeOf } from "../route/fields/editing.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { shownRuns } from "../runs/run-list.ts";
import { runOf } from "../runs/runs.ts";
import { type Corpus, corpusOf, indexOfDocument, searchDocuments } from "./corpora.ts";

export const showDocument = (doc: string, at?: number) => visit({ ...NO_SELECTION, doc, at });

/** A document of more characters is listed once for each place that a search finds. */
const LONG_TEXT = 1000;

/** A line of the document list. `hit` is where the search was found in the text. */
export interface ListRow {
  readonly index: number;
  readonly hit?: number;
  /** One of a long document's hits, which leads to its place. */
  readonly isHit?: boolean;
}

export function listRows(corpus: Corpus, search: string): ListRow[] {
  const sought = search.trim();
  const pattern = new RegExp(sought.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  return searchDocuments(corpus, search).flatMap((index) => {
    const { text } = corpus.documents[index];
    const hits = sought === "" ? [] : Array.from(text.matchAll(pattern), (match) => match.index);
    return text.length > LONG_TEXT && hits.length > 0
      ? hits.map((hit) => ({ index, hit, isHit: true }))
      : { index, hit: hits[0] };
  });
}

/** The listed documents beyond the one on screen, nearest first. */
function documentsAhead(direction: Direction) {
  const route = useRoute.getState();
  const corpus = corpusOf(route.file);
  if (!corpus) return [];
  const from = indexOfDocument(corpus, route.doc);
  const { results } = runOf(shownRuns(corpus, route).run.id);
  return searchDocuments(corpus, route.search)
    .filter((index) => (index - from) * direction > 0)
    .sort((a, b) => (a - b) * direction)
    .map((index) => ({ doc: corpus.documents[index].id, errors: results.get(index)?.errors }));
}

export function stepDocument(direction: Direction): void {
  const next = documentsAhead(direction).at(0);
  if (next) showDocument(next.doc);
}

/** Goes on into other documents. One that the run has not reached may hold an error, and is not skipped. */
export function stepError(direction: Direction): void {
  if (modeOf(useRoute.getState()) === "blind" || stepSlot(direction, isWrong)) return;
  const next = documentsAhead(direction).find(({ errors }) => errors?.length !== 0);
  if (next) visit({ ...NO_SELECTION, doc: next.doc, ...next.errors?.at(direction > 0 ? 0 : -1) });
}
