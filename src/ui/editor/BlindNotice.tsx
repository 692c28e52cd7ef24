import { setBlind } from "../../state/editing/blind.ts";
import { Notice } from "../controls/Notice.tsx";
import { useText } from "../text/useText.ts";

/** Stands in, while blind mode is on, for what is made of the model's answers. */
export function BlindNotice() {
  const text = useText();
  return (
    <Notice title={text.editor.blindOn} action={{ name: text.editor.leaveBlind, run: () => setBlind(false) }}>
      <p>{text.editor.blind}</p>
    </Notice>
  );
}
