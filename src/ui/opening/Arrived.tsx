import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import { WAC } from "../../core/formats/upstream.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { type Arrival, showArrival } from "../../state/corpora/opening.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";
import { Summary } from "./Summary.tsx";

/** A line on what was read, and the summary behind it. */
export function Arrived({ corpus, arrival }: { readonly corpus: Corpus; readonly arrival: Arrival }) {
  const text = useText();
  const { given, receipt, shown } = arrival;
  const { documents, kinds, failures, passedOver } = receipt;
  const encodings = [...new Set(kinds.map(({ encoding }) => ENCODING_NAMES[encoding]))].join(", ");
  const show = (part: "banner" | "summary", visible: boolean) => () => showArrival(corpus.serial, part, visible);
  return (
    <>
      {shown.includes("banner") && (
        <div className="banner opening" role={failures.length > 0 ? "alert" : "status"}>
          <p>
            {failures.length > 0 && <strong>{text.opening.failures(failures.length)} </strong>}
            {text.opening.read(documents, encodings)}{" "}
            {passedOver.length > 0 && text.opening.passedOver(passedOver.length)}
            {given.isWac && (
              <a href={WAC.repository} target="_blank" rel="noreferrer">
                {text.opening.wacCredit}
              </a>
            )}
          </p>
          <button type="button" className="button" onClick={show("summary", true)}>
            {text.opening.details}
          </button>
          <button type="button" className="button" onClick={show("banner", false)}>
            {text.close}
          </button>
        </div>
      )}
      {shown.includes("summary") && (
        <Dialog title={text.opening.summaryOf(corpus.file)} closeLabel={text.close} onClose={show("summary", false)}>
          <Summary given={given} receipt={receipt} />
        </Dialog>
      )}
    </>
  );
}
