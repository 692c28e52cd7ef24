import type { Phrase } from "../../core/document/document.ts";
import { caseOf } from "../../core/document/relation.ts";
import { selectSlot } from "../../state/selection.ts";
import { isFilled, isWrong, type OverlaySlot, type Sheet } from "../../state/sheet.ts";
import { Chip } from "../controls/Chip.tsx";
import { useText } from "../text/useText.ts";
import { goldTags, modelTags, relationTag, type Tag, tagText } from "./tags.ts";

const SIGNS: Record<string, string> = { wrong: "✕", missed: "−", spurious: "+" };

interface Props {
  readonly sheet: Sheet;
  readonly slot: OverlaySlot;
  readonly selected: boolean;
  /** For a cell that no column heading names. */
  readonly named?: boolean;
}

/** Agreement is one quiet chip, and disagreement two labelled ones. */
export function SlotCell({ sheet, slot, selected, named }: Props) {
  const text = useText();
  const [gold, model] = [goldTags(sheet, slot), modelTags(sheet, slot)];
  const outcome = isFilled(slot) && slot.gold ? text.outcomes[slot.gold.outcome] : undefined;
  const differs = isWrong(slot);
  const sides = [gold, model].map(
    (tags, side) => tags.length > 0 && `${side ? text.roles.model : text.roles.gold} ${tags.map(tagText)}`,
  );
  const summary = [outcome, ...sides].filter(Boolean).join(", ") || text.document.emptySlot;
  return (
    <button
      type="button"
      className="slot"
      tabIndex={-1}
      title={outcome}
      aria-label={`${sheet.predicateName(slot.predicate)} ${slot.case}: ${summary}`}
      aria-pressed={selected}
      data-unanswered={!differs && model.length === 0}
      onClick={() => selectSlot(slot)}
    >
      {named && <span className="slot-case">{slot.case}</span>}
      {differs && <span className="slot-sign">{SIGNS[slot.gold?.outcome ?? ""]}</span>}
      <span className="slot-chips">
        {differs && <TagChip owner="gold" label={text.roles.gold} tags={gold} />}
        {differs && <TagChip owner="model" label={text.roles.model} tags={model} />}
        {!differs && isFilled(slot) && <TagChip tags={gold.length > 0 ? gold : model} />}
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
      <span className="tags" lang="ja">
        {tags.length === 0 && "—"}
        {[...new Map(tags.map((tag) => [tagText(tag), tag]))].map(([key, { before, name, after }]) => (
          <span key={key} className="tag">
            {before && <small>{before}</small>}
            <span className="clipped">{name}</span>
            {after && <small>{after}</small>}
          </span>
        ))}
      </span>
    </Chip>
  );
}

export const otherTags = (sheet: Sheet, { id, relations }: Phrase) =>
  relations.filter(({ label }) => !caseOf(label)).map((relation) => relationTag(sheet, id, relation));

/** The relations that are not analysed: other cases, ノ, coreference. */
export function OtherRelations({ sheet, phrase }: { readonly sheet: Sheet; readonly phrase: Phrase }) {
  return [...new Set(otherTags(sheet, phrase).map(tagText))].map((written) => (
    <span key={written} lang="ja" className="other-relation">
      {written}
    </span>
  ));
}
