import { ENCODING_NAMES, ENCODINGS } from "../../core/formats/encoding.ts";
import { type Given, openAgain } from "../../state/opening.ts";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

export function EncodingMenu({ given }: { readonly given: Given }) {
  const text = useText();
  const items = ENCODINGS.map((encoding) => ({
    name: ENCODING_NAMES[encoding],
    run: () => openAgain(given, encoding),
  }));
  return <Menu items={items}>{text.opening.readAs}</Menu>;
}
