import { memo, useMemo } from "react";
import { type Phrase, phraseText } from "../../core/document/document.ts";
import type { Case } from "../../core/document/relation.ts";
import { type DocumentIndex, isFilled, type OverlaySlot } from "../../state/document/document-index.ts";
import { pickHeadOf } from "../../state/editing/picking.ts";
import { gutterWidth, TrunkPieces } from "../figures/TrunkPieces.tsx";
import { placeTrunks, trunksOf } from "../figures/trunks.ts";
import { useText } from "../text/useText.ts";
import { Morphemes } from "./Morphemes.tsx";
import { PhraseButton } from "./PhraseButton.tsx";
import { OtherRelations, SlotCell } from "./SlotCell.tsx";
import { argumentLines, headsOf, type TreeProps } from "./tree.ts";
import "./rows.css";

const COLUMNS = ["ガ", "ヲ", "ニ"] as const;
const ARGUMENT_GUTTER = gutterWidth(3);

/** A row for each base phrase: its dependency on the left, and its arguments on the right. */
export function RowTree({ view, sentence, marks, morphemes }: TreeProps) {
  const text = useText();
  const { docIndex, slot } = view;
  const { phrases, bunsetsu } = docIndex.overlay.document.sentences[sentence];
  const tree = useMemo(
    () => placeTrunks(trunksOf(headsOf(docIndex, sentence)), phrases.length),
    [docIndex, sentence, phrases],
  );
  const lines = placeTrunks(argumentLines(view), phrases.length);
  const width = gutterWidth(tree.lanes);
  const selected = docIndex.phrases.get(slot.predicate).index;
  const opening = new Set(bunsetsu.map(({ start }) => start));
  return (
    <table className="row-tree" data-figure>
      <thead>
        <tr>
          <th colSpan={4}>
            <span className="unseen">{text.document.phrase}</span>
          </th>
          {COLUMNS.map((name) => (
            <th key={name} lang="ja">
              {name}
            </th>
          ))}
          <th>{text.document.other}</th>
        </tr>
      </thead>
      <tbody>
        {phrases.map((phrase, row) => (
          <tr key={phrase.id} data-selected={row === selected} data-opens={opening.has(phrase.id)}>
            <td className="gutter" style={{ width }}>
              <TrunkPieces
                pieces={tree.rows[row]}
                width={width}
                phrases="right"
                styleOf={({ trunk, joins }) => ({
                  strong: trunk.target === selected,
                  letter: joins === "source" && phrase.link !== "D" ? phrase.link : undefined,
                })}
              />
            </td>
            <td className="row-number numeral">
              {view.mode === "inspect" ? (
                row
              ) : (
                <button
                  type="button"
                  tabIndex={-1}
                  title={text.editor.changeHead(phraseText(phrase))}
                  onClick={() => pickHeadOf(phrase.id)}
                >
                  {row}
                </button>
              )}
            </td>
            <th scope="row" className="row-phrase">
              <PhraseButton docIndex={docIndex} phrase={phrase} mark={marks.get(phrase.id)} />
              <FileHead docIndex={docIndex} phrase={phrase} />
              {morphemes && <Morphemes phrase={phrase} />}
            </th>
            <td className="gutter" style={{ width: ARGUMENT_GUTTER }}>
              <TrunkPieces
                pieces={lines.rows[row]}
                width={ARGUMENT_GUTTER}
                phrases="left"
                styleOf={({ trunk: { role, case: name }, joins }) => ({
                  role,
                  strong: role !== undefined,
                  letter: joins === "target" ? name : undefined,
                })}
              />
            </td>
            <Cells
              docIndex={docIndex}
              phrase={phrase}
              selected={row === selected && !view.label && !view.noun ? slot.case : undefined}
            />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  readonly docIndex: DocumentIndex;
  readonly phrase: Phrase;
}

/** Where our parse attaches a phrase otherwise than the file does. */
function FileHead({ docIndex, phrase }: RowProps) {
  const text = useText();
  const id = docIndex.overlay.fileHeads.get(phrase.id);
  if (id === undefined) return null;
  const head = docIndex.phrases.get(id);
  return (
    <span className="file-head" title={text.document.fileHead(phraseText(head.phrase))}>
      {text.roles.gold} → {head.index}
    </span>
  );
}

const Cells = memo(function Cells({ docIndex, phrase, selected }: RowProps & { readonly selected?: Case }) {
  const slotOf = (name: Case) => docIndex.slot({ predicate: phrase.id, case: name });
  const isShown = (slot: OverlaySlot) => isFilled(slot) || (docIndex.otherAnswer(slot)?.answer ?? "none") !== "none";
  const outer = slotOf("ガ２");
  return (
    <>
      {COLUMNS.map((name) => (
        <td key={name} className="case-cell" data-filled={isShown(slotOf(name))}>
          <SlotCell docIndex={docIndex} slot={slotOf(name)} selected={selected === name} />
        </td>
      ))}
      <td className="other-cell">
        {isShown(outer) && <SlotCell docIndex={docIndex} slot={outer} selected={selected === "ガ２"} />}
        <OtherRelations docIndex={docIndex} phrase={phrase} />
      </td>
    </>
  );
});
