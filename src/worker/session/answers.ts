import { answerByPages, type Predicted } from "../../core/by-pages.ts";
import type { Doc } from "../../core/document/document.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { overlay } from "../../core/document/overlay.ts";
import type { Pool } from "./pool.ts";
import type { Setting } from "./run.ts";

/** A model's answers for a whole document, a page a job, so that the page in sight never waits for more than one. */
export async function answersOf(
  pool: Pool,
  doc: Doc,
  { model, startFrom }: Setting,
  beforePage?: () => Promise<void>,
): Promise<Predicted> {
  const predicted = await answerByPages(outlineOf(doc, startFrom), async (page) => {
    await beforePage?.();
    return pool.onAny((analysis) => analysis.answer(model, page), model);
  });
  return startFrom === "text" ? predicted : { ...predicted, document: overlay(doc, predicted.document, false) };
}
