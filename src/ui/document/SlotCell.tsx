import type { Phrase } from "../../core/document/document.ts";
import { caseOf } from "../../core/document/relation.ts";
import { type DocumentIndex, isFilled, isWrong, type OverlaySlot } from "../../state/document/document-index.ts";
import { selectNounSlot } from "../../state/document/selection.ts";
import { clickSlot } from "../../state/editing/picking.ts";
import { Chip } from "../controls/Chip.tsx";
import { useText } from "../text/useText.ts";
import { fillerText, goldFillers, modelFillers, proposalName, type ShownFiller, shownFiller } from "./fillers.ts";
import "./slot.css";

const SIGNS: Record<string, string> = { wrong: "✕", missed: "−", spurious: "+" };

interface Props {
  readonly docIndex: DocumentIndex;
  readonly slot: OverlaySlot;
  readonly selected: boolean;
}

/** Agreement is one quiet chip, and disagreement two labelled ones. */
export function SlotCell({ docIndex, slot, selected }: Props) {
  const text = useText();
  const [gold, model] = [goldFillers(docIndex, slot), modelFillers(docIndex, slot)];
  const isScored = !docIndex.overlay.isUnscored;
  const judged = isScored && isFilled(slot) && slot.gold ? text.outcomes[slot.gold.outcome] : undefined;
  const outcome = slot.proposed ? text.editor.proposed : judged;
  const other = docIndex.otherAnswer(slot);
  const others =
    other && other.answer !== slot.answer ? modelFillers(docIndex, { ...slot, answer: other.answer }) : undefined;
  const differs = isWrong(slot);
  const sides = [gold, model].map(
    (fillers, side) => fillers.length > 0 && `${side ? text.roles.model : text.roles.gold} ${fillers.map(fillerText)}`,
  );
  const summary =
    [outcome, ...sides, others && `${text.runs.other} ${others.map(fillerText)}`].filter(Boolean).join(", ") ||
    text.document.emptySlot;
  return (
    <button
      type="button"
      className="slot"
      tabIndex={-1}
      title={outcome}
      aria-label={`${docIndex.predicateName(slot.predicate)} ${slot.case}: ${summary}`}
      aria-pressed={selected}
      data-slot={`${slot.predicate} ${slot.case}`}
      data-unanswered={isScored && !differs && model.length === 0}
      onClick={() => clickSlot(slot)}
    >
      <span className="slot-case">{slot.case}</span>
      {differs && <span className="slot-sign">{SIGNS[slot.gold?.outcome ?? ""]}</span>}
      <span className="slot-chips">
        {differs && <FillerChip owner="gold" label={text.roles.gold} fillers={gold} />}
        {differs && <FillerChip owner="model" label={text.roles.model} fillers={model} />}
        {!differs && isFilled(slot) && (
          <FillerChip owner={slot.proposed ? "model" : undefined} fillers={gold.length > 0 ? gold : model} />
        )}
        {other && others && (
          <FillerChip owner={isWrong(other) ? "model" : "agreed"} label={text.runs.other} fillers={others} />
        )}
      </span>
    </button>
  );
}

function FillerChip({
  fillers,
  ...chip
}: {
  readonly fillers: readonly ShownFiller[];
  readonly owner?: string;
  readonly label?: string;
}) {
  return (
    <Chip {...chip}>
      {" "}
      {fillers.length === 0 && "—"}
      {[...new Map(fillers.map((filler) => [fillerText(filler), filler]))].map(([key, { before, name, after }]) => (
        <span key={key} lang="ja" className="tag">
          {before && <small>{before}&nbsp;</small>}
          {name}
          {after && <small> {after}</small>}
        </span>
      ))}
    </Chip>
  );
}

/** The relations that have no slot: other cases, ノ, coreference. A memo follows them. */
export function OtherRelations({ docIndex, phrase }: { readonly docIndex: DocumentIndex; readonly phrase: Phrase }) {
  const text = useText();
  const others = phrase.relations.filter(({ label }) => !caseOf(label));
  const written = new Set(others.map((relation) => fillerText(shownFiller(docIndex, phrase.id, relation))));
  const { start } = docIndex.phrases.get(phrase.id);
  const proposals = docIndex.overlay.isUnscored ? (docIndex.overlay.worksheet?.proposals ?? []) : [];
  const proposal = proposals.find(({ at, label }) => at === start && !caseOf(label));
  const bridging = docIndex.nounSlotsOf(phrase.id).find((slot) => slot.case === "ノ" && slot.answer !== "none");
  if (written.size === 0 && !bridging && !proposal && phrase.memo === undefined) return null;
  return (
    <ul lang="ja" className="other-relations">
      {[...written].map((relation) => (
        <li key={relation}>{relation}</li>
      ))}
      {bridging && (
        <li>
          <button type="button" tabIndex={-1} onClick={() => selectNounSlot(bridging)}>
            <FillerChip
              owner={isWrong(bridging) ? "model" : "agreed"}
              label={text.roles.model}
              fillers={modelFillers(docIndex, bridging)}
            />
          </button>
        </li>
      )}
      {phrase.memo !== undefined && <li>✎ {phrase.memo}</li>}
      {proposal && (
        <li>
          <Chip owner="model">
            {proposal.label} {proposalName(docIndex, proposal)}
          </Chip>
        </li>
      )}
    </ul>
  );
}
