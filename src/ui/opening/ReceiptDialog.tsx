import { flatGroup, sum } from "d3-array";
import { useState } from "react";
import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import type { Receipt } from "../../core/formats/receipt.ts";
import { type GivenFiles, showReceipt } from "../../state/corpora/opening.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { EncodingMenu } from "./EncodingMenu.tsx";
import { ReadTextsButton } from "./ReadTextsButton.tsx";

interface Props {
  readonly receipt: Receipt;
  /** Absent after a reload. */
  readonly given?: GivenFiles;
}

export function ReceiptDialog({ name, receipt, given }: Props & { readonly name: string }) {
  const { opening: text, close } = useText();
  const { files, baseForm, failures, passedOver, cautions = [] } = receipt;
  const warnings = [...cautions, ...receipt.warnings];
  return (
    <Dialog title={text.summaryOf(name)} closeLabel={close} onClose={() => showReceipt(false)}>
      <div className="receipt">
        {files.length > 0 && <Kinds files={files} />}
        {given ? <ReadAgain receipt={receipt} given={given} /> : <p className="muted">{text.openAgain}</p>}
        {baseForm > 0 && <p>{text.baseForm(baseForm)}</p>}
        <Lines title={text.lists.failures} lines={failures.map(text.warning)} open />
        <Lines title={text.lists.passedOver} note={text.passedOverNote} lines={passedOver} />
        <ReadTextsButton given={given} receipt={receipt} />
        <Lines title={text.lists.warnings} note={text.warningNote} lines={warnings.map(text.warning)} open />
        {failures.length + warnings.length === 0 && <p>{text.noWarnings}</p>}
      </div>
    </Dialog>
  );
}

function Kinds({ files }: Pick<Receipt, "files">) {
  const { opening: text } = useText();
  const kinds = flatGroup(
    files,
    (file) => file.format,
    (file) => file.encoding,
  );
  return (
    <table>
      <thead>
        <tr>
          {text.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {kinds.map(([format, encoding, alike]) => (
          <tr key={`${format} ${encoding}`}>
            <td>{text.formats[format]}</td>
            <td>{ENCODING_NAMES[encoding]}</td>
            <td className="numeral">{numeral(sum(alike, (file) => file.parts))}</td>
            <td className="numeral">{numeral(sum(alike, (file) => file.documents))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ReadAgain({ receipt: { files, failures }, given }: Required<Props>) {
  const { opening: text } = useText();
  const labels = new Map([
    ...failures.flatMap(({ source }) => (source === undefined ? [] : [[source, source] as const])),
    ...files.map(({ name, encoding }) => [name, `${name} (${ENCODING_NAMES[encoding]})`] as const),
  ]);
  const [file, setFile] = useState([...labels.keys()][0]);
  if (labels.size === 0) return null;
  return (
    <p className="read-again">
      <span className="muted">{text.garbled}</span>
      {labels.size > 1 && (
        <select
          className="button"
          aria-label={text.whichFile}
          value={file}
          onChange={({ target }) => setFile(target.value)}
        >
          {[...labels].map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
          <option value="">{text.allFiles}</option>
        </select>
      )}
      <EncodingMenu given={given} file={file || undefined} />
    </p>
  );
}

interface Listed {
  readonly title: string;
  readonly note?: string;
  readonly lines: readonly string[];
  readonly open?: boolean;
}

/** One block of text, however long, so that it can be searched and copied whole. */
function Lines({ title, note, lines, open }: Listed) {
  if (lines.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        {title} <span className="muted numeral">{numeral(lines.length)}</span>
      </summary>
      {note && <p className="muted">{note}</p>}
      <pre>{lines.join("\n")}</pre>
    </details>
  );
}
