import type { Answer } from "../../core/analysis/cascade/trace.ts";
import type { DocumentIndex } from "../../state/document/document-index.ts";
import { withGloss } from "../inspector/statements.ts";
import type { Catalogue } from "../text/catalogue.ts";

/** An answer as a student would say it: the whole compound, whichever mention it is. */
export const plainName = (docIndex: DocumentIndex, answer: Answer, text: Catalogue) =>
  answer === "none"
    ? text.answer.nothing
    : typeof answer === "string"
      ? withGloss(answer, text)
      : docIndex.name(answer);
