import type { View } from "../../state/document/view.ts";
import { stopPicking, useGrain, usePicking } from "../../state/editing/purpose.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";
import { Pins } from "./Pins.tsx";

/** Says what is being picked. It takes the pins' place, so that nothing moves or is covered. */
export function Prompt({ view }: { readonly view: View }) {
  const text = useText();
  const { purpose, hints } = usePicking((picking) => picking);
  const { grain } = useGrain();
  const { docIndex, slot, label = slot.case } = view;
  if (!purpose) return view.label ? <div className="pins" /> : <Pins view={view} />;
  const words = docIndex.predicateName(slot.predicate);
  const { prompts } = text.editor;
  return (
    <div className="pins prompt" role="status">
      <span className="clipped">
        <strong>{purpose.kind === "boundary" ? prompts[grain] : prompts[purpose.kind](words, label)}</strong>{" "}
        {purpose.kind === "boundary" ? prompts.byGap : hints ? prompts.byLetters : prompts.byClick}
      </span>
      <button type="button" className="quiet-button" onClick={stopPicking}>
        {text.cancel} <Keys keys={["Escape"]} />
      </button>
    </div>
  );
}
