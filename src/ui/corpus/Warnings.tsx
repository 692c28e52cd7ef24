import { useState } from "react";
import type { Warning } from "../../core/errors.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";

const MOST_LISTED = 500;

interface Props {
  readonly warnings: readonly Warning[];
  /** Shows the first one in place, as well as the button that lists them all. */
  readonly inline?: boolean;
}

export function Warnings({ warnings, inline }: Props) {
  const text = useText();
  const [open, setOpen] = useState(false);
  if (warnings.length === 0) return null;
  const title = text.corpus.warnings(warnings.length);
  return (
    <div className={inline ? "banner" : undefined} data-warning>
      {inline && <p>{text.opening.warning(warnings[0])}</p>}
      <button type="button" className="quiet-button" onClick={() => setOpen(true)}>
        ⚠ {title}
      </button>
      {open && (
        <Dialog title={title} closeLabel={text.close} onClose={() => setOpen(false)}>
          <ol className="warnings">
            {[...warnings.slice(0, MOST_LISTED).entries()].map(([place, warning]) => (
              <li key={place}>{text.opening.warning(warning)}</li>
            ))}
          </ol>
          {warnings.length > MOST_LISTED && (
            <p className="muted">{text.corpus.moreWarnings(warnings.length - MOST_LISTED)}</p>
          )}
        </Dialog>
      )}
    </div>
  );
}
