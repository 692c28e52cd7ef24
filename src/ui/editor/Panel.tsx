import { useMemo } from "react";
import { COMMANDS } from "../../state/commands/table.ts";
import type { View } from "../../state/document/view.ts";
import { toggleDone } from "../../state/editing/change.ts";
import { focusOf, setMode } from "../../state/editing/focus.ts";
import { MODES } from "../../state/route/fields/editing.ts";
import { Icon } from "../controls/Icon.tsx";
import { Keys } from "../controls/Keys.tsx";
import { Switch } from "../controls/Switch.tsx";
import { Inspector } from "../inspector/Inspector.tsx";
import { useText } from "../text/useText.ts";
import { Editor } from "./Editor.tsx";
import "./editor.css";

/** Beside a corpus's document: the inspector, or the editor of the selected phrase. */
export function Panel({ view }: { readonly view: View }) {
  const text = useText();
  const focus = useMemo(() => focusOf(view), [view]);
  if (!focus) return <Inspector view={view} />;
  const { done } = focus.worksheet;
  return (
    <>
      <div className="mode-bar" data-edits>
        <Switch
          label={text.editor.mode}
          choices={MODES}
          chosen={view.mode}
          names={text.editor.modes}
          onChoose={setMode}
        />
        <Keys keys={COMMANDS.editMode.keys} />
        <button type="button" className="quiet-button" aria-pressed={done} onClick={toggleDone}>
          {done && <Icon name="check" />}
          {done ? text.editor.done : text.editor.markDone}
        </button>
      </div>
      {view.mode === "inspect" ? <Inspector view={view} /> : <Editor focus={focus} />}
    </>
  );
}
