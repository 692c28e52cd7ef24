import { useState } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";
import "./unpaired.css";

interface Item {
  readonly id: string;
  readonly why: string;
}

interface Props {
  /** The run whose items they are, where several are shown. */
  readonly of?: string;
  readonly title: string;
  readonly note: string;
  readonly items: readonly Item[];
}

/** The documents that a comparison of two annotations leaves out. `note` says how documents are paired. */
export function Unpaired({ documents, ...rest }: Pick<Props, "of" | "note"> & { readonly documents: readonly Item[] }) {
  return <LeftOut {...rest} title={useText().errors.unpaired(documents.length)} items={documents} />;
}

/** What a score leaves out, behind a button that counts it. */
export function LeftOut({ of, title, note, items }: Props) {
  const text = useText();
  const [open, setOpen] = useState(false);
  if (items.length === 0) return null;
  return (
    <>
      <button type="button" className="button caution" onClick={() => setOpen(true)}>
        ⚠ {title}
      </button>
      {open && (
        <Dialog title={of ? `${of}: ${title}` : title} closeLabel={text.close} onClose={() => setOpen(false)}>
          <p className="muted">{note}</p>
          <ol className="unpaired">
            {[...items.entries()].map(([place, { id, why }]) => (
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
