import { answerByPages, type Predicted } from "../../core/by-pages.ts";
import { type Doc, sentenceLength } from "../../core/document/document.ts";
import { outlineOf, type StartFrom } from "../../core/document/outline.ts";
import { overlay } from "../../core/document/overlay.ts";
import { type Annotator, usageOf } from "../../core/evaluation/usage.ts";
import type { ModelId } from "../../core/resources.ts";
import { LONGEST_SENTENCE } from "../../core/syntax/sentences.ts";
import type { Scored } from "../analysis/scoring.ts";
import type { Pool } from "./pool.ts";

interface ModelAndStart {
  readonly model: ModelId;
  readonly startFrom: StartFrom;
}

/** A model's answers for a whole document, a page a job, so that the page in sight never waits for more than one. */
export async function answersOf(
  pool: Pool,
  doc: Doc,
  { model, startFrom }: ModelAndStart,
  beforePage?: () => Promise<void>,
): Promise<Predicted> {
  const predicted = await answerByPages(outlineOf(doc, startFrom), async (page) => {
    await beforePage?.();
    return pool.onAny((analysis) => analysis.answer(model, page), model);
  });
  return startFrom === "text" ? predicted : { ...predicted, document: overlay(doc, predicted.document, false) };
}

/** One document's rows in the concordance of an annotation. */
export async function listUsage(
  pool: Pool,
  name: string,
  doc: Doc,
  run: ModelAndStart,
  annotator: Annotator,
): Promise<Scored> {
  if (doc.sentences.some((sentence) => sentenceLength(sentence) > LONGEST_SENTENCE))
    return { score: { errors: [], refused: true } };
  const { document, predictions } =
    annotator === "model" ? await answersOf(pool, doc, run) : { document: doc, predictions: [] };
  const rows = await pool.onAny((analysis) => analysis.slotRows(document, predictions));
  return { score: { errors: [] }, findings: usageOf(name, document, rows, annotator) };
}
