import { memo } from "react";
import { type Phrase, phraseText } from "../../core/document/document.ts";
import { type DocumentIndex, isFilled, isWrong } from "../../state/document/document-index.ts";
import { clickPhrase } from "../../state/editing/picking.ts";
import { useHint } from "../../state/editing/purpose.ts";
import type { Mark } from "./marks.ts";

interface Props {
  readonly docIndex: DocumentIndex;
  readonly phrase: Phrase;
  readonly mark?: Mark;
  /** Hiding it moves the encoder's term. */
  readonly isEvidence?: boolean;
}

/** Tab stops only at the selected phrase. The arrow keys reach the rest. */
export const PhraseButton = memo(function PhraseButton({ docIndex, phrase, mark, isEvidence }: Props) {
  const slots = docIndex.slotsOf(phrase.id);
  const hint = useHint(docIndex.phrases.get(phrase.id).start, "phrase");
  return (
    <button
      type="button"
      lang="ja"
      className="phrase"
      tabIndex={mark === "predicate" || mark === "entering" ? 0 : -1}
      data-phrase={phrase.id}
      data-role={mark}
      data-evidence={isEvidence || undefined}
      data-hint={hint}
      data-predicate={slots.some(isWrong) ? "wrong" : slots.some(isFilled) || undefined}
      aria-label={phraseText(phrase).trim() ? undefined : "␣"}
      onClick={({ shiftKey }) => clickPhrase(phrase.id, shiftKey)}
    >
      {phraseText(phrase)}
    </button>
  );
});
