import { memo } from "react";
import { phraseId, phraseText } from "../../core/document/document.ts";
import { FIELDS } from "../../state/commands/command.ts";
import type { DocumentIndex } from "../../state/document/document-index.ts";
import { askWhyNot } from "../../state/document/selection.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import { OUTSIDE } from "../../state/try/written-answers.ts";
import { useText } from "../text/useText.ts";
import { nameOf, whyNot } from "./statements.ts";

export function WhyNot({
  view: { docIndex, rival },
  explanation,
}: {
  readonly view: View;
  readonly explanation: SlotExplanation;
}) {
  const text = useText();
  const statement = rival === undefined ? undefined : whyNot(docIndex, explanation, rival, text);
  const choose = (value: string) =>
    askWhyNot(value === "" ? undefined : (OUTSIDE.find((answer) => answer === value) ?? phraseId(Number(value))));
  return (
    <section className="why-not" aria-label={text.inspector.whyNot}>
      <label>
        {text.inspector.whyNot}
        <select id={FIELDS.rival} value={rival ?? ""} onChange={({ target }) => choose(target.value)}>
          <option value="">{text.inspector.whyNotChoose}</option>
          <Choices docIndex={docIndex} />
        </select>
      </label>
      <p role="status" data-answered={statement !== undefined}>
        {statement ? (
          <>
            <strong>{statement.headline}</strong> {statement.detail}
          </>
        ) : (
          <span className="muted">{text.inspector.whyNotHint}</span>
        )}
      </p>
    </section>
  );
}

const Choices = memo(function Choices({ docIndex }: { readonly docIndex: DocumentIndex }) {
  const text = useText();
  return (
    <>
      {[...docIndex.overlay.document.sentences.entries()]
        .filter(([, { gap }]) => !gap)
        .map(([index, { phrases }]) => (
          <optgroup key={index} label={text.document.sentence(docIndex.sentenceLabels[index])}>
            {phrases.map((phrase) => (
              <option key={phrase.id} value={phrase.id}>
                {phraseText(phrase)}
              </option>
            ))}
          </optgroup>
        ))}
      <optgroup label={text.document.outside}>
        {OUTSIDE.map((answer) => (
          <option key={answer} value={answer}>
            {nameOf(docIndex, answer, text)}
          </option>
        ))}
      </optgroup>
    </>
  );
});
