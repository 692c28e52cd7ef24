import { type Choosing, stopOpening } from "../../state/corpora/opening.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";

export function SplitChoice({ choosing: { name, offer, choose } }: { readonly choosing: Choosing }) {
  const text = useText();
  const option = (label: string, documents: number, split?: number) => (
    <li key={split ?? "whole"}>
      <button type="button" className="button" onClick={() => choose(split)}>
        <span className="clipped">{label}</span>{" "}
        <span className="muted numeral">{text.corpus.documents(documents)}</span>
      </button>
    </li>
  );
  return (
    <Dialog title={text.opening.whichPart(name)} closeLabel={text.cancel} onClose={stopOpening}>
      <p className="muted">{text.opening.splitNote}</p>
      <ul className="splits">
        {offer.splits.map((split, place) => option(split.name, split.documents, place))}
        {option(text.opening.whole, offer.documents)}
      </ul>
    </Dialog>
  );
}
