import { memo } from "react";
import { type Phrase, phraseText } from "../../core/document/document.ts";
import { clickPhrase } from "../../state/editing/picking.ts";
import { useHint } from "../../state/editing/purpose.ts";
import { isFilled, isWrong, type Sheet } from "../../state/document/document-index.ts";
import type { Mark } from "./marks.ts";

interface Props {
  readonly sheet: Sheet;
  readonly phrase: Phrase;
  readonly mark?: Mark;
}

/** Tab stops only at the selected phrase. The arrow keys reach the rest. */
export const PhraseButton = memo(function PhraseButton({ sheet, phrase, mark }: Props) {
  const slots = sheet.slotsOf(phrase.id);
  const hint = useHint(sheet.phrases.get(phrase.id).start, "phrase");
  return (
    <button
      type="button"
      lang="ja"
      className="phrase"
      tabIndex={mark === "predicate" || mark === "entering" ? 0 : -1}
      data-phrase={phrase.id}
      data-role={mark}
      data-hint={hint}
      data-predicate={slots.some(isWrong) ? "wrong" : slots.some(isFilled) || undefined}
      aria-label={phraseText(phrase).trim() ? undefined : "␣"}
      onClick={({ shiftKey }) => clickPhrase(phrase.id, shiftKey)}
    >
      {phraseText(phrase)}
    </button>
  );
});
