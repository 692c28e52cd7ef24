import type { Phrase } from "../../core/document/document.ts";
import { caseOf } from "../../core/document/relation.ts";
import { type DocumentIndex, isFilled, isWrong, type OverlaySlot } from "../../state/document/document-index.ts";
import { selectNounSlot } from "../../state/document/selection.ts";
import { clickSlot } from "../../state/editing/picking.ts";
import { Chip } from "../controls/Chip.tsx";
import { useText } from "../text/useText.ts";
import { goldTags, modelTags, proposalName, relationTag, type Tag, tagText } from "./tags.ts";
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
  const [gold, model] = [goldTags(docIndex, slot), modelTags(docIndex, slot)];
  const isScored = !docIndex.overlay.isUnscored;
  const judged = isScored && isFilled(slot) && slot.gold ? text.outcomes[slot.gold.outcome] : undefined;
  const outcome = slot.proposed ? text.editor.proposed : judged;
  const other = docIndex.otherAnswer(slot);
  const rival =
    other && other.answer !== slot.answer ? modelTags(docIndex, { ...slot, answer: other.answer }) : undefined;
  const differs = isWrong(slot);
  const sides = [gold, model].map(
    (tags, side) => tags.length > 0 && `${side ? text.roles.model : text.roles.gold} ${tags.map(tagText)}`,
  );
  const summary =
    [outcome, ...sides, rival && `${text.runs.other} ${rival.map(tagText)}`].filter(Boolean).join(", ") ||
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
        {differs && <TagChip owner="gold" label={text.roles.gold} tags={gold} />}
        {differs && <TagChip owner="model" label={text.roles.model} tags={model} />}
        {!differs && isFilled(slot) && (
          <TagChip owner={slot.proposed ? "model" : undefined} tags={gold.length > 0 ? gold : model} />
        )}
        {other && rival && <TagChip owner={isWrong(other) ? "model" : "agreed"} label={text.runs.other} tags={rival} />}
      </span>
    </button>
  );
}

function TagChip({
  tags,
  ...chip
}: {
  readonly tags: readonly Tag[];
  readonly owner?: string;
  readonly label?: string;
}) {
  return (
    <Chip {...chip}>
      {" "}
      {tags.length === 0 && "—"}
      {[...new Map(tags.map((tag) => [tagText(tag), tag]))].map(([key, { before, name, after }]) => (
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
  const written = new Set(others.map((relation) => tagText(relationTag(docIndex, phrase.id, relation))));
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
            <TagChip
              owner={isWrong(bridging) ? "model" : "agreed"}
              label={text.roles.model}
              tags={modelTags(docIndex, bridging)}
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
