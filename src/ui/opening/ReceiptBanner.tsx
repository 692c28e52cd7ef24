import { sum } from "d3-array";
import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import type { Receipt } from "../../core/formats/receipt.ts";
import { WAC } from "../../core/formats/upstream.ts";
import { type GivenFiles, showReceipt } from "../../state/corpora/opening.ts";
import { useText } from "../text/useText.ts";
import { EncodingMenu } from "./EncodingMenu.tsx";
import { ReadTextsButton } from "./ReadTextsButton.tsx";

interface Props {
  readonly receipt: Receipt;
  readonly given?: GivenFiles;
  onClose(): void;
}

/** A line on what was read. A single failure is given in full, with a menu of other encodings. */
export function ReceiptBanner({ receipt, given, onClose }: Props) {
  const text = useText();
  const { files, failures, passedOver } = receipt;
  const encodings = [...new Set(files.map(({ encoding }) => ENCODING_NAMES[encoding]))].join(", ");
  const documents = sum(files, (file) => file.documents);
  const lone = failures.length === 1 ? failures[0] : undefined;
  return (
    <div className="banner opening" role={failures.length > 0 ? "alert" : "status"}>
      <p>
        {failures.length > 0 && <strong>{text.opening.failures(failures.length)} </strong>}
        {lone && `${text.opening.warning(lone)} `}
        {documents > 0 && `${text.opening.read(documents, encodings)} `}
        {passedOver.length > 0 && text.opening.passedOver(passedOver.length)}
        {given?.isWac && (
          <a href={WAC.repository} target="_blank" rel="noreferrer">
            {text.opening.wacCredit}
          </a>
        )}
      </p>
      {given && lone?.source !== undefined && <EncodingMenu given={given} file={lone.source} />}
      {documents === 0 && <ReadTextsButton given={given} receipt={receipt} />}
      <button type="button" className="button" onClick={() => showReceipt(true)}>
        {text.opening.details}
      </button>
      <button type="button" className="button" onClick={onClose}>
        {text.close}
      </button>
    </div>
  );
}
