import type { Receipt } from "../../core/formats/receipt.ts";
import { type GivenFiles, openAgain } from "../../state/corpora/opening.ts";
import { useText } from "../text/useText.ts";

export function ReadTextsButton({ given, receipt }: { readonly given?: GivenFiles; readonly receipt: Receipt }) {
  const text = useText();
  if (!given || receipt.texts === 0) return null;
  return (
    <button type="button" className="button" onClick={() => openAgain(given, { withText: true })}>
      {text.opening.readTexts(receipt.texts)}
    </button>
  );
}
