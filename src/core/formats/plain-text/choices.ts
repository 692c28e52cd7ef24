import { sentenceIdOf } from "../ids.ts";
import { hasAozoraMarkup, legendEnd } from "./aozora.ts";
import { isTranscript } from "./turns.ts";

export const DOCUMENT_ENDS = ["blank-line", "heading", "line", "file"] as const;

/** How plain text is cut into documents and sentences. */
export interface TextChoices {
  /** Sets aside Aozora Bunko's ruby, notes, legend and colophon. */
  readonly aozora: boolean;
  /** Takes 田中： at the start of a line for a speaker. */
  readonly speakers: boolean;
  readonly joinLines: boolean;
  readonly documentEnd: (typeof DOCUMENT_ENDS)[number];
}

export const AS_WRITTEN: TextChoices = { aozora: false, speakers: false, joinLines: false, documentEnd: "blank-line" };

/** What the user has not chosen is told from a file's first lines. Joining can do harm, so it is only ever offered. */
export function choicesFor(sample: readonly string[], chosen: Partial<TextChoices> = {}): TextChoices {
  // The lines of a corpus's `org` file must stay the sentences that were annotated.
  const isFree = !sample.some((text) => sentenceIdOf(text) !== undefined);
  const {
    aozora = isFree && hasAozoraMarkup(sample),
    speakers = isFree && isTranscript(sample),
    joinLines = false,
    documentEnd = aozora && legendEnd(sample) > 0 ? "heading" : "blank-line",
  } = chosen;
  return { aozora, speakers, joinLines, documentEnd };
}
