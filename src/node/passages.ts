import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { group } from "d3-array";
import { InputError } from "../core/errors.ts";
import { type Passage, readPassages } from "../core/passages/markup.ts";
import { readOffsets } from "../core/passages/offsets.ts";

const readUtf8 = async (path: string) => new TextDecoder().decode(await readFile(path));

export const readPassageFile = async (path: string) => readPassages(basename(path), await readUtf8(path));

/** Joins labels that are kept as offsets to their text, which is in `folder`. */
export async function readPassagesAt(file: string, folder: string): Promise<Passage[]> {
  const passages: Passage[] = [];
  for (const [source, rows] of group(readOffsets(file, await readUtf8(file)), (row) => row.source)) {
    const path = join(folder, `${source}.txt.gz`);
    const whole = gunzipSync(await readFile(path)).toString();
    for (const { line, group, start, end, checksum, marks } of rows) {
      const text = whole.slice(start, end);
      if (createHash("sha256").update(text).digest("hex").slice(0, 8) !== checksum)
        throw new InputError(`${path} has other text here than was labelled.`, { file, line });
      passages.push({ id: `${basename(file)}:${line}`, group, text, marks });
    }
  }
  return passages;
}
