import { useState } from "react";
import type { Transaction } from "../../core/edits/transaction.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { transactionText } from "../persistence/wording.ts";
import { useText } from "../text/useText.ts";

/** Stored edits that do not fit the files as they are now read, so that the user can make them again. */
export function Stranded({ transactions }: { readonly transactions: readonly Transaction[] }) {
  const text = useText();
  const [shown, show] = useState<"banner" | "list" | "nothing">("banner");
  if (transactions.length === 0 || shown === "nothing") return null;
  return (
    <div className="banner opening" role="status" data-warning>
      <p>
        {text.opening.readDifferently} {text.review.stranded(transactions.length)}
      </p>
      <button type="button" className="button" onClick={() => show("list")}>
        {text.opening.listEdits}
      </button>
      <button type="button" className="button" onClick={() => show("nothing")}>
        {text.close}
      </button>
      {shown === "list" && (
        <Dialog title={text.opening.strandedEdits} closeLabel={text.close} onClose={() => show("banner")}>
          <ol className="warnings">
            {transactions.map((each) => (
              <li key={each.id}>
                {each.document}: {transactionText(each, text)}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
