import { useState } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";
import "./unpaired.css";

interface Props {
  /** The run whose documents they are, where several are shown. */
  readonly of?: string;
  /** How documents are paired. */
  readonly note: string;
  readonly documents: readonly { readonly id: string; readonly why: string }[];
}

/** The documents that a comparison of two annotations leaves out, behind a button that counts them. */
export function Unpaired({ of, note, documents }: Props) {
  const text = useText();
  const [open, setOpen] = useState(false);
  if (documents.length === 0) return null;
  const title = text.errors.unpaired(documents.length);
  return (
    <>
      <button type="button" className="button caution" onClick={() => setOpen(true)}>
        ⚠ {title}
      </button>
      {open && (
        <Dialog title={of ? `${of}: ${title}` : title} closeLabel={text.close} onClose={() => setOpen(false)}>
          <p className="muted">{note}</p>
          <ol className="unpaired">
            {[...documents.entries()].map(([place, { id, why }]) => (
              <li key={place}>
                {id} <span className="muted">{why}</span>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
