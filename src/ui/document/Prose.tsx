import { Fragment, memo, useMemo } from "react";
import type { PhraseId } from "../../core/document/document.ts";
import { clickSlot } from "../../state/editing/picking.ts";
import { selectSentence } from "../../state/document/selection.ts";
import { isWrong, type OverlaySlot, type Sheet } from "../../state/document/document-index.ts";
import type { View } from "../../state/document/view.ts";
import { Chip } from "../controls/Chip.tsx";
import { CopyButton } from "../controls/CopyButton.tsx";
import { useReveal } from "../controls/reveal.ts";
import { useText } from "../text/useText.ts";
import { chainOf, type Mark } from "./marks.ts";
import { PhraseButton } from "./PhraseButton.tsx";
import { restoredArgument, restoredText, zeroPronounsOf } from "./restore.ts";
import "./prose.css";

interface Props {
  readonly view: View;
  readonly marks: ReadonlyMap<PhraseId, Mark>;
}

/** The text. Without gold to compare, its φ marks spell out the model's answers. */
export function Prose({ view, marks }: Props) {
  const text = useText();
  const { sheet, slot, step } = view;
  const { document: doc, annotated, salience } = sheet.overlay;
  const pane = useReveal(`[data-phrase="${salience[step ?? -1]?.phrase ?? slot.predicate}"]`, sheet);
  const marked = new Set([slot.predicate, ...marks.keys()].map((id) => sheet.phrases.get(id).sentence));
  const title = annotated ? text.document.text : text.document.restored;
  return (
    <section className="card prose" aria-label={text.document.text}>
      <header className="panel-head">
        <h2>{title}</h2>
        <ChainLine view={view} />
        {!annotated && (
          <CopyButton
            className="quiet-button"
            name={text.document.copy}
            outcomes={text.copy}
            text={() => restoredText(sheet)}
          />
        )}
      </header>
      <div ref={pane} className="pane" data-pane>
        {[...doc.sentences.keys()].map((index) => (
          <SentenceLine key={index} sheet={sheet} index={index} {...(marked.has(index) && { marks, selected: slot })} />
        ))}
      </div>
    </section>
  );
}

function ChainLine({ view }: { readonly view: View }) {
  const text = useText();
  const { sheet } = view;
  const sides = [
    { owner: "gold", chain: sheet.overlay.annotated ? chainOf(view) : [] },
    { owner: "model", chain: chainOf(view, sheet.overlay.modelChains) },
  ] as const;
  const name = (mention: PhraseId | string) =>
    typeof mention === "string" ? mention.replace(/000\d+$/, "") : sheet.name(mention);
  return sides.map(
    ({ owner, chain }) =>
      chain.length > 0 && (
        <Chip key={owner} owner="chain" label={`${text.document.chain} · ${text.roles[owner]}`}>
          <span lang="ja" className="clipped">
            {chain.map(name).join(" = ")}
          </span>
        </Chip>
      ),
  );
}

interface LineProps {
  readonly sheet: Sheet;
  readonly index: number;
  /** Given only to sentences that have a mark, so that the others are not drawn again. */
  readonly marks?: ReadonlyMap<PhraseId, Mark>;
  readonly selected?: OverlaySlot;
}

const SentenceLine = memo(function SentenceLine({ sheet, index, marks, selected }: LineProps) {
  const text = useText();
  const sentence = sheet.overlay.document.sentences[index];
  const gaps = useMemo(() => zeroPronounsOf(sheet, sentence), [sheet, sentence]);
  const label = sheet.sentenceLabels[index];
  return (
    <div className="sentence" data-aside={sentence.parenthesis !== undefined}>
      <button
        type="button"
        className="sentence-number numeral"
        tabIndex={-1}
        aria-label={text.document.sentence(label)}
        aria-current={selected && sheet.phrases.get(selected.predicate).sentence === index}
        onClick={() => selectSentence(index)}
      >
        {label}
      </button>
      <p lang="ja">
        {sentence.parenthesis?.open}
        {sentence.phrases.map((phrase) => (
          <Fragment key={phrase.id}>
            {gaps.get(phrase.id)?.map((slot) => (
              <button
                key={`${slot.predicate} ${slot.case}`}
                type="button"
                className="zero-pronoun"
                tabIndex={-1}
                data-restored={!sheet.overlay.annotated}
                data-wrong={isWrong(slot)}
                aria-pressed={slot === selected}
                onClick={() => clickSlot(slot)}
              >
                φ{sheet.overlay.annotated ? slot.case : ` ${restoredArgument(sheet, slot)}`}
                {isWrong(slot) && "✕"}
              </button>
            ))}
            <PhraseButton sheet={sheet} phrase={phrase} mark={marks?.get(phrase.id)} />
          </Fragment>
        ))}
        {sentence.parenthesis?.close}
      </p>
    </div>
  );
});
