import { windowsRead } from "../../state/document/windows.ts";
import { useText } from "../text/useText.ts";

/** Floats over the text while the encoder reads a long document. */
export function WindowsRead() {
  const text = useText();
  const windows = windowsRead.use();
  return (
    windows && (
      <label className="windows-read numeral">
        {text.neural.reading(Math.floor((100 * windows.done) / windows.total))}
        <progress value={windows.done} max={windows.total} />
      </label>
    )
  );
}
