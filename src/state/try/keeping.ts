import { documentText, withRelations } from "../../core/document/document.ts";
import { Layout } from "../../core/edits/layout.ts";
import type { Request } from "../../core/edits/ledger.ts";
import { writeKnp } from "../../core/formats/knp/write.ts";
import { rejectionOf } from "../../core/review/proposals.ts";
import { openFiles } from "../corpora/opening.ts";
import type { DocumentIndex, OverlaySlot } from "../document/document-index.ts";
import type { View } from "../document/view.ts";
import { perform } from "../editing/edits.ts";
import { amend } from "../route/navigation.ts";
import { finalAnswer } from "./corrected.ts";
import { writtenOf } from "./written-answers.ts";

const NAME_LENGTH = 10;

function editFor(docIndex: DocumentIndex, slot: OverlaySlot): Pick<Request, "actions" | "remark"> {
  const { at, case: label, answer } = writtenOf(docIndex, { ...slot, answer: finalAnswer(slot) });
  if (answer !== "none") return { actions: [{ kind: "fill", at, label, target: answer }] };
  const { span } = new Layout(docIndex.overlay.document).get("phrase", slot.predicate);
  return { actions: [{ kind: "clear", at, label }], remark: rejectionOf(span, label) };
}

/** Stores the passage as new text. The user's corrections become edits, and the model's answers stay proposals. */
export async function keepPassage({ docIndex, source }: View): Promise<void> {
  const { document, slots } = docIndex.overlay;
  const name =
    documentText(document)
      .match(/[\p{L}\p{N}]/gu)
      ?.slice(0, NAME_LENGTH)
      .join("") ?? "text";
  const corpus = await openFiles([new File([writeKnp(withRelations(document, () => []))], `${name}.knp`)]);
  if (!corpus) return;
  amend({ model: source.model, parse: "file" });
  for (const slot of slots.filter(({ gold }) => gold))
    await perform(corpus, { document: corpus.documents[0].id, origin: "typed", ...editFor(docIndex, slot) });
}
