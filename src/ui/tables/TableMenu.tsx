import type { RefObject } from "react";
import {
  captionOf,
  FILE_ENDINGS,
  TABLE_FORMATS,
  type Table,
  type TableFormat,
  writeTable,
} from "../../core/tables/table.ts";
import { saveFile } from "../../state/app/downloads.ts";
import { useCopying } from "../controls/CopyButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { imageOf } from "../figures/image.ts";
import { useText } from "../text/useText.ts";

interface Props {
  /** The saved file's name, without its ending. */
  readonly name: string;
  /** What the table is called on screen. */
  readonly title: string;
  /** The element that draws the table. It can then be saved as SVG. */
  readonly chart?: RefObject<HTMLElement | null>;
  table(format: TableFormat): Table | Promise<Table>;
}

/** Copies or saves a table, in each format. */
export function TableMenu({ name, title, chart, table }: Props) {
  const text = useText();
  const { outcome, copy } = useCopying();
  const copies = TABLE_FORMATS.map((format) => ({
    name: text.tables.copy(text.tables.formats[format]),
    // Only a file needs its byte order mark.
    run: async () => copy(writeTable(await table(format), format).replace(/^\ufeff/, "")),
  }));
  const saves = TABLE_FORMATS.map((format) => ({
    name: text.tables.save(text.tables.formats[format]),
    run: async () => saveFile(`${name}.${FILE_ENDINGS[format]}`, new Blob([writeTable(await table(format), format)])),
  }));
  async function saveChart() {
    const caption = captionOf(await table("csv"));
    if (chart?.current) saveFile(`${name}.svg`, await imageOf(chart.current, "svg", caption));
  }
  const items = [...copies, ...saves, ...(chart ? [{ name: text.tables.save("SVG"), run: saveChart }] : [])];
  return (
    <Menu quiet label={text.tables.label(title)} items={items}>
      <span aria-live="polite">{outcome ? text.copy[outcome] : text.tables.menu}</span>
    </Menu>
  );
}
