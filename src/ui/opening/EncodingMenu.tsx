import type { TextEncoding } from "../../core/formats/encoding.ts";
import { ENCODING_NAMES } from "../../core/formats/encoding-names.ts";
import { type Given, openAgain } from "../../state/corpora/opening.ts";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

export function EncodingMenu({ given }: { readonly given: Given }) {
  const text = useText();
  const items = Object.entries(ENCODING_NAMES).map(([encoding, name]) => ({
    name,
    run: () => openAgain(given, encoding as TextEncoding),
  }));
  return <Menu items={items}>{text.opening.readAs}</Menu>;
}
