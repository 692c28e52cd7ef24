import { isWrong } from "../document/document-index.ts";
import { type Direction, stepSlot } from "../document/selection.ts";
import { NO_SELECTION } from "../route/fields/document.ts";
import { modeOf } from "../route/fields/editing.ts";
import { useRoute, visit } from "../route/navigation.ts";
import { runOf } from "../runs/runs.ts";
import { corpusOf, indexOfDocument, searchDocuments, settingOf } from "./corpora.ts";

export const showDocument = (doc: string) => visit({ ...NO_SELECTION, doc });

/** The listed documents beyond the one on screen, nearest first. */
function documentsAhead(direction: Direction) {
  const route = useRoute.getState();
  const corpus = corpusOf(route.file);
  if (!corpus) return [];
  const from = indexOfDocument(corpus, route.doc);
  const { results } = runOf(settingOf(corpus, route));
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
