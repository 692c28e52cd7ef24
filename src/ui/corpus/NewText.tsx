import { COMMANDS } from "../../state/commands/table.ts";
import { isView, useShown } from "../../state/document/view.ts";
import { startEditing } from "../../state/editing/focus.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";

/** Offers to start annotating a document that has no annotation. */
export function NewText() {
  const text = useText();
  const shown = useShown();
  if (!isView(shown) || shown.docIndex.overlay.annotated) return null;
  return (
    <div className="banner">
      <p>{text.editor.newText}</p>
      <button type="button" className="button" onClick={startEditing}>
        {text.editor.annotate} <Keys keys={COMMANDS.editMode.keys} />
      </button>
    </div>
  );
}
