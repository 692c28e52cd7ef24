import type { Prediction } from "../../analysis/cascade/trace.ts";
import type { Doc } from "../../document/document.ts";
import { caseOf, type Exophor } from "../../document/relation.ts";
import { overlayOf } from "../overlay.ts";

/** The overlay of a system that gave the answers written in `system`. */
export function overlayOfSketch(system: Doc, gold?: Doc) {
  const predictions = system.sentences
    .flatMap(({ phrases }) => phrases)
    .flatMap(({ id, relations }) =>
      relations.flatMap(({ label, target }): Prediction[] => {
        const name = caseOf(label);
        const answer =
          target.kind === "phrase" ? target.phrase : target.kind === "exophor" && (target.referent as Exophor);
        return name && answer !== false ? [{ predicate: id, case: name, answer }] : [];
      }),
    );
  return overlayOf({ document: system, predictions, salience: [] }, gold, "text");
}
