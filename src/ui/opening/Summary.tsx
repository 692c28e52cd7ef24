import { locate, type Warning } from "../../core/errors.ts";
import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import type { Arrival } from "../../state/corpora/opening.ts";
import { numeral } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { EncodingMenu } from "./EncodingMenu.tsx";

const located = (fault: Warning) => locate(fault, fault.message);

export function Summary({ given, receipt }: Pick<Arrival, "given" | "receipt">) {
  const { opening: text } = useText();
  const { kinds, baseForm, failures, warnings, passedOver } = receipt;
  return (
    <div className="receipt">
      <table>
        <thead>
          <tr>
            {text.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map(({ format, encoding, files, documents }) => (
            <tr key={`${format} ${encoding}`}>
              <td>{text.formats[format]}</td>
              <td>{ENCODING_NAMES[encoding]}</td>
              <td className="numeral">{numeral(files)}</td>
              <td className="numeral">{numeral(documents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <span className="muted">{text.garbled}</span> <EncodingMenu given={given} />
      </p>
      {baseForm > 0 && <p>{text.baseForm(baseForm)}</p>}
      <Lines title={text.lists.failures} lines={failures.map(located)} open />
      <Lines title={text.lists.warnings} note={text.warningNote} lines={warnings.map(located)} open />
      <Lines title={text.lists.passedOver} note={text.passedOverNote} lines={passedOver} />
      {failures.length + warnings.length === 0 && <p>{text.noWarnings}</p>}
    </div>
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
      <pre lang="en">{lines.join("\n")}</pre>
    </details>
  );
}
