import { sum } from "d3-array";
import type { Prediction } from "./analysis/cascade/trace.ts";
import { type Doc, type PhraseId, phraseId, type Sentence } from "./document/document.ts";
import type { Outline } from "./document/outline.ts";
import { pageOutline, pageSentences, pagesOf } from "./document/pages.ts";
import { withIds } from "./document/renumber.ts";

/** A model's answers. The document's phrase ids count up from 0. */
export interface Predicted {
  readonly document: Doc;
  readonly predictions: readonly Prediction[];
}

/** Answers a document of any length as the workbench does: each page is analysed by itself, after its context. */
export async function answerByPages(
  outline: Outline,
  answer: (page: Outline) => Promise<Predicted>,
): Promise<Predicted> {
  const sentences: Sentence[] = [];
  const predictions: Prediction[] = [];
  let convention: Doc["convention"];
  let phrases = 0;
  for (const page of pagesOf(outline.sentences.length)) {
    const { document, predictions: own } = await answer(pageOutline(outline, page));
    const read = pageSentences(document, page);
    const before = page.first - page.context;
    const inContext = sum(read.slice(0, before), (each) => each.phrases.length);
    const shift = phrases - inContext;
    const moved = (id: PhraseId) => phraseId(id + shift);
    for (const sentence of read.slice(before)) {
      sentences.push(withIds(sentence, moved));
      phrases += sentence.phrases.length;
    }
    for (const { predicate, answer, ...rest } of own) {
      if (predicate < inContext) continue;
      predictions.push({
        ...rest,
        predicate: moved(predicate),
        answer: typeof answer === "string" ? answer : moved(answer),
      });
    }
    convention = document.convention;
  }
  return { document: { id: outline.id, sentences, convention }, predictions };
}
