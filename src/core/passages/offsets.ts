import { tsvParseRows } from "d3-dsv";
import { InputError } from "../errors.ts";
import type { Passage } from "./markup.ts";

/** A passage of real text, kept without the text: where it is, and what is said of it. */
export interface PassageAt extends Omit<Passage, "id" | "text"> {
  readonly line: number;
  /** The name of a text file, and a stretch of it in UTF-16 code units. */
  readonly source: string;
  readonly start: number;
  readonly end: number;
  /** The first eight digits of the SHA-256 of that stretch. */
  readonly checksum: string;
}

/** After a header, each row has a group, a source, a start, an end, a checksum, and marks such as `0-3 A`. */
export function readOffsets(file: string, text: string): PassageAt[] {
  return tsvParseRows(text)
    .slice(1)
    .map(([group, source, start, end, checksum, ...cells], row) => {
      const line = row + 2;
      const marks = cells.map((cell) => {
        const [, from, to, label] = /^(\d+)-(\d+) (.+)$/.exec(cell) ?? [];
        if (!label) throw new InputError(`“${cell}” is not a mark, such as 0-3 A.`, { file, line });
        return { start: Number(from), end: Number(to), label };
      });
      return { line, group, source, start: Number(start), end: Number(end), checksum, marks };
    });
}
