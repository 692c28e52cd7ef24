import { dismissFailure, stopOpening, useOpening } from "../../state/opening.ts";
import { useText } from "../text/useText.ts";

/** A file on its way in, or the reason it did not open. The corpus on screen stays meanwhile. */
export function Opening() {
  const text = useText();
  const { opening, failure } = useOpening();
  if (opening) {
    return (
      <div className="banner">
        <p className="numeral">{text.corpus.opening(opening.file, opening.documents)}</p>
        <button type="button" className="button" onClick={stopOpening}>
          {text.cancel}
        </button>
      </div>
    );
  }
  return (
    failure && (
      <div className="banner" role="alert">
        <p>
          <strong>{text.corpus.failed}</strong> {failure}
        </p>
        <button type="button" className="button" onClick={dismissFailure}>
          {text.close}
        </button>
      </div>
    )
  );
}
