import { Fragment, memo, useMemo } from "react";
import type { PhraseId } from "../../core/document/document.ts";
import { type DocumentIndex, isWrong, type OverlaySlot } from "../../state/document/document-index.ts";
import { useEvidence } from "../../state/document/evidence.ts";
import { selectSentence } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { clickSlot } from "../../state/editing/picking.ts";
import { Chip } from "../controls/Chip.tsx";
import { CopyButton } from "../controls/CopyButton.tsx";
import { useReveal } from "../controls/reveal.ts";
import { useText } from "../text/useText.ts";
import { chainOf, type Mark } from "./marks.ts";
import { PageBar } from "./PageBar.tsx";
import { PhraseButton } from "./PhraseButton.tsx";
import { restoredArgument, restoredText, zeroPronounsOf } from "./restore.ts";
import "./prose.css";
import { writtenReferent } from "../../core/document/chains.ts";

interface Props {
  readonly view: View;
  readonly marks: ReadonlyMap<PhraseId, Mark>;
}

/** The text. Without gold to compare, its φ marks spell out the model's answers. */
export function Prose({ view, marks }: Props) {
  const text = useText();
  const { docIndex, slot, step } = view;
  const { document: doc, annotated, salience } = docIndex.overlay;
  const pane = useReveal(`[data-phrase="${salience[step ?? -1]?.phrase ?? slot.predicate}"]`, docIndex);
  const evidence = useEvidence(view).effects?.map(({ phrase }) => phrase) ?? [];
  const marked = new Set([slot.predicate, ...marks.keys(), ...evidence].map((id) => docIndex.phrases.get(id).sentence));
  const title = annotated ? text.document.text : text.document.restored;
  return (
    <section className="card prose" data-long={docIndex.isLong} aria-label={text.document.text}>
      <header className="panel-head">
        <h2>{title}</h2>
        <ChainLine view={view} />
        {!annotated && (
          <CopyButton
            className="quiet-button"
            name={text.document.copy}
            outcomes={text.copy}
            text={() => restoredText(docIndex)}
          />
        )}
      </header>
      <div ref={pane} className="pane" data-pane>
        {[...doc.sentences.keys()]
          .filter((index) => !doc.sentences[index].gap)
          .map((index) => (
            <SentenceLine
              key={index}
              docIndex={docIndex}
              index={index}
              {...(marked.has(index) && { marks, evidence, selected: slot })}
            />
          ))}
      </div>
      <PageBar docIndex={docIndex} />
    </section>
  );
}

function ChainLine({ view }: { readonly view: View }) {
  const text = useText();
  const { docIndex } = view;
  const sides = [
    { owner: "gold", chain: docIndex.overlay.annotated ? chainOf(view) : [] },
    { owner: "model", chain: chainOf(view, docIndex.overlay.modelChains) },
  ] as const;
  const name = (mention: PhraseId | string) =>
    typeof mention === "string" ? writtenReferent(mention) : docIndex.name(mention);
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
  readonly docIndex: DocumentIndex;
  readonly index: number;
  /** Given only to sentences that have a mark, so that the others are not drawn again. */
  readonly marks?: ReadonlyMap<PhraseId, Mark>;
  readonly evidence?: readonly PhraseId[];
  readonly selected?: OverlaySlot;
}

const SentenceLine = memo(function SentenceLine({ docIndex, index, marks, evidence, selected }: LineProps) {
  const text = useText();
  const sentence = docIndex.overlay.document.sentences[index];
  const gaps = useMemo(() => zeroPronounsOf(docIndex, sentence), [docIndex, sentence]);
  const label = docIndex.sentenceLabels[index];
  const { page, document: doc } = docIndex.overlay;
  const opensTurn = sentence.speaker !== doc.sentences[index - 1]?.speaker;
  return (
    <div
      className="sentence"
      data-aside={sentence.parenthesis !== undefined}
      data-context={page && (index < page.first || index >= page.end)}
    >
      <button
        type="button"
        className="sentence-number numeral"
        tabIndex={-1}
        aria-label={text.document.sentence(label)}
        aria-current={selected && docIndex.phrases.get(selected.predicate).sentence === index}
        onClick={() => selectSentence(index)}
      >
        {label}
      </button>
      <p lang="ja">
        {sentence.speaker && opensTurn && <b className="speaker">{sentence.speaker}</b>}
        {sentence.parenthesis?.open}
        {sentence.phrases.map((phrase) => (
          <Fragment key={phrase.id}>
            {gaps.get(phrase.id)?.map((slot) => (
              <button
                key={`${slot.predicate} ${slot.case}`}
                type="button"
                className="zero-pronoun"
                tabIndex={-1}
                data-restored={!docIndex.overlay.annotated}
                data-wrong={isWrong(slot)}
                aria-pressed={slot === selected}
                onClick={() => clickSlot(slot)}
              >
                φ{docIndex.overlay.annotated ? slot.case : ` ${restoredArgument(docIndex, slot)}`}
                {isWrong(slot) && "✕"}
              </button>
            ))}
            <PhraseButton
              docIndex={docIndex}
              phrase={phrase}
              mark={marks?.get(phrase.id)}
              isEvidence={evidence?.includes(phrase.id)}
            />
          </Fragment>
        ))}
        {sentence.parenthesis?.close}
      </p>
    </div>
  );
});
