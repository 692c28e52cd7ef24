import type { RefObject } from "react";
import { saveFile } from "../../state/app/downloads.ts";
import { Menu } from "../controls/Menu.tsx";
import { IMAGE_FORMATS, imageOf } from "../figures/image.ts";
import { useText } from "../text/useText.ts";

interface Props {
  readonly figure: "text" | "tree" | "bracket";
  /** An element that holds the `data-figure`. */
  readonly within: RefObject<HTMLElement | null>;
  readonly name: string;
}

export function SaveMenu({ figure, within, name }: Props) {
  const text = useText();
  const items = IMAGE_FORMATS.map((format) => ({
    name: text.save[format],
    async run() {
      const element = within.current?.querySelector<HTMLElement>("[data-figure]");
      if (element) saveFile(`${name}-${figure}.${format}`, await imageOf(element, format));
    },
  }));
  return (
    <Menu quiet label={text.save[figure]} items={items}>
      {figure === "text" ? text.save.text : text.save.menu}
    </Menu>
  );
}
