import type { TextEncoding } from "../../core/formats/encoding.ts";
import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import { type GivenFiles, openAgain } from "../../state/corpora/opening.ts";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

/** Reads one of the given files again, or all of them if none is named. */
export function EncodingMenu({ given, file }: { readonly given: GivenFiles; readonly file?: string }) {
  const text = useText();
  const items = (Object.keys(ENCODING_NAMES) as TextEncoding[]).map((encoding) => ({
    name: ENCODING_NAMES[encoding],
    run: () => openAgain(given, file === undefined ? { encoding } : { encodings: { [file]: encoding } }),
  }));
  return <Menu items={items}>{text.opening.readAs}</Menu>;
}
