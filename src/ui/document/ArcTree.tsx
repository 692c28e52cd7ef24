import { max, sum } from "d3-array";
import { type Phrase, phraseText } from "../../core/document/document.ts";
import { type DocumentIndex, isFilled, isWrong } from "../../state/document/document-index.ts";
import { ArcBand } from "../figures/ArcBand.tsx";
import { emsOf, heightOfArcs, middlesOf } from "../figures/arcs.ts";
import { fillerText, goldFillers, modelFillers } from "./fillers.ts";
import { Morphemes, partOfSpeech } from "./Morphemes.tsx";
import { PhraseButton } from "./PhraseButton.tsx";
import { SlotCell } from "./SlotCell.tsx";
import { argumentLines, headsOf, type TreeProps } from "./tree.ts";

/** Arcs need the columns' places before anything is drawn, so widths are worked out from the type sizes in tree.css. */
function columnWidth(docIndex: DocumentIndex, phrase: Phrase, morphemes: boolean): number {
  const chips = docIndex.slotsOf(phrase.id).flatMap((slot) => {
    const frame = (isWrong(slot) ? 98 : 36) + 12 * slot.case.length;
    return [...goldFillers(docIndex, slot), ...modelFillers(docIndex, slot)].map(
      (filler) => 13 * emsOf(fillerText(filler)) + frame,
    );
  });
  const glosses = sum(phrase.morphemes, (m) => 11 * Math.max(emsOf(m.reading), emsOf(partOfSpeech(m))) + 8);
  return Math.ceil(max([17 * emsOf(phraseText(phrase)) + 24, morphemes ? glosses + 8 : 0, ...chips]) ?? 0);
}

/** The sentence on one line, with dependencies above it and the selected predicate's arguments below. */
export function ArcTree({ view, sentence, marks, morphemes }: TreeProps) {
  const { docIndex, slot: selected } = view;
  const { phrases } = docIndex.overlay.document.sentences[sentence];
  const widths = phrases.map((phrase) => columnWidth(docIndex, phrase, morphemes));
  const band = { middles: middlesOf(widths), width: sum(widths) };
  const columns = { gridTemplateColumns: widths.map((width) => `${width}px`).join(" ") };
  const dependencies = headsOf(docIndex, sentence).flatMap((head, index) => {
    const { link, head: id } = phrases[index];
    const label = link === "D" ? undefined : link;
    return head === null || head === index
      ? []
      : [{ span: [index, head] as const, label, strong: id === selected.predicate }];
  });
  const lines = argumentLines(view).map(({ sources, target, role, case: label }) => ({
    span: [sources[0], target] as const,
    label,
    role,
    strong: role !== undefined,
  }));
  return (
    <div className="arc-tree" data-figure>
      <ArcBand {...band} side="above" arcs={dependencies} />
      <div className="arc-columns" style={columns}>
        {phrases.map((phrase) => (
          <div key={phrase.id} data-selected={phrase.id === selected.predicate}>
            <PhraseButton docIndex={docIndex} phrase={phrase} mark={marks.get(phrase.id)} />
            {morphemes && <Morphemes phrase={phrase} />}
          </div>
        ))}
      </div>
      <ArcBand {...band} side="below" arcs={lines} height={heightOfArcs(3)} />
      <div className="arc-columns" style={columns}>
        {phrases.map(({ id }) => (
          <div key={id}>
            {docIndex
              .slotsOf(id)
              .filter(isFilled)
              .map((slot) => (
                <SlotCell key={slot.case} docIndex={docIndex} slot={slot} selected={slot === selected && !view.noun} />
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
