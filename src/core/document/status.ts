import type { Doc, Status } from "./document.ts";
import { hasRelations } from "./gold.ts";

export const isDone = ({ status }: Doc) => status === "done" || status === "checked";

/** A parser's output, or what an annotator has made of one. It is not gold until it is done. */
export const isNewText = (doc: Doc) => (doc.status ? doc.status !== "checked" : !hasRelations(doc));

/** What a file should say of a document that was read as `original`. */
export function statusOf(original: Doc, done: boolean): Status | undefined {
  if (isNewText(original)) return done ? "done" : "draft";
  return done ? "checked" : undefined;
}
