import { EXOPHORS, type Exophor } from "../../core/document/relation.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { ownerOf } from "../../state/document/document-index.ts";
import { askWhyNot } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { addAlternative, EXOPHOR_KEYS, fillWith } from "../../state/editing/filling.ts";
import { Chip } from "../controls/Chip.tsx";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";

/** A click asks why not an exophor, or while editing fills the slot with it. */
export function Exophors({ view: { docIndex, slot, rival, mode, label } }: { readonly view: View }) {
  const text = useText();
  const isEditing = mode !== "inspect";
  function choose(exophor: Exophor, shifted: boolean) {
    if (isEditing) (shifted ? addAlternative : fillWith)(exophor);
    else askWhyNot(exophor);
  }
  return (
    <footer className="exophors">
      <span className="muted" title={text.help.glossary.OUTSIDE[1]}>
        {text.document.outside}
      </span>
      {EXOPHORS.map((exophor) => (
        <span key={exophor}>
          <button
            type="button"
            lang="ja"
            aria-pressed={isEditing ? undefined : rival === exophor}
            onClick={({ shiftKey }) => choose(exophor, shiftKey)}
          >
            <Chip owner={(label ? undefined : ownerOf(slot, exophor)) ?? (rival === exophor ? "rival" : undefined)}>
              {exophor}
            </Chip>
          </button>{" "}
          <span className="muted">{text.exophors[exophor]}</span>{" "}
          {docIndex.overlay.worksheet && <Keys keys={[EXOPHOR_KEYS[exophor]]} />}
        </span>
      ))}
      {isEditing && (
        <span>
          <button type="button" lang="ja" onClick={COMMANDS.optional.run}>
            <Chip>なし</Chip>
          </button>{" "}
          <Keys keys={COMMANDS.optional.keys} />
        </span>
      )}
    </footer>
  );
}
