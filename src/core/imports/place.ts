import { conventionOf, type Doc } from "../document/document.ts";
import { hasRelations } from "../document/gold.ts";
import { InputError, type Warning, warningAt } from "../errors.ts";
import type { Annotation } from "../evaluation/findings.ts";
import { type Mismatch, pairDocuments } from "../evaluation/pairing.ts";
import { annotationFrom, answersIn, type DocumentAnswers } from "./answers.ts";
import type { Output } from "./read.ts";
import { RowPlacer } from "./rows.ts";

/** What a system says of one document. A table has no phrases or trees of its own, and so takes gold's. */
export interface Partner extends DocumentAnswers {
  annotation(): Annotation;
}

export interface Placement {
  /** For each gold document. A table lacks those for which it has no row. */
  readonly partners: readonly (Partner | Mismatch)[];
  /** The ids of the system's documents that gold does not have. */
  readonly extra: readonly string[];
  /** The rows that are not scored, and why. */
  readonly unplaced: readonly Warning[];
}

/** Lays a system's output on a corpus. Documents are paired by their text, and rows by their documents' ids. */
export function placeOutput(gold: readonly Doc[], { documents, rows, unread }: Output): Placement {
  const byId = new Map(gold.toReversed().map((doc) => [doc.id, doc]));
  const placers = new Map<Doc, RowPlacer>();
  const unplaced = [...unread];
  for (const { place, cells } of rows) {
    try {
      const { document: id = "" } = cells;
      const doc = byId.get(id);
      if (!doc)
        throw new InputError({
          en: `The corpus has no document “${id}”.`,
          ja: `文書「${id}」はコーパスにありません。`,
        });
      const placer = placers.get(doc) ?? new RowPlacer(doc);
      placers.set(doc, placer);
      placer.add(cells);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unplaced.push(warningAt(place, { en: error.reason, ja: error.japanese }));
    }
  }

  const pairing = pairDocuments(gold, documents);
  const partners = gold.map((doc, i): Partner | Mismatch => {
    const [document, placer] = [pairing.partners[i], placers.get(doc)];
    if (typeof document === "object") return { ...answersIn(document), annotation: () => ({ document }) };
    if (!placer) return document;
    const answers = { convention: conventionOf(doc), answers: placer.answers };
    return { ...answers, annotation: () => annotationFrom(doc, answers) };
  });
  return { partners, extra: pairing.extra, unplaced };
}

export const hasAnswers = ({ documents, rows, unread }: Output) =>
  documents.some(hasRelations) || rows.length + unread.length > 0;
