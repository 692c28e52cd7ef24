import type { Doc } from "../document/document.ts";
import { InputError } from "../errors.ts";
import { concat } from "./bytes.ts";
import { encodeText, type TextEncoding, unencodable } from "./encoding.ts";
import { leavesOldLayout } from "./knp/old-layout.ts";
import { writeKnp } from "./knp/write.ts";
import { splitLines, withBytes } from "./lines.ts";
import { conversionNotice, knpLosses, type Loss, naistLosses } from "./losses.ts";
import { writeNaist } from "./naist/write.ts";
import { type Entry, type ParsedEntry, readEntries } from "./read.ts";
import { withStatus } from "./status.ts";

export type { Loss };

export interface Rewritten {
  /** The file's own name, unless it had to become KNP. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Present if the file could not keep its own. */
  readonly encoding?: "utf-8";
}

/**
 * The file with its edited documents in place, in its own dialect and encoding. They are keyed by their place in it,
 * from 0, since ids can repeat. `encoding` is the one that was named on opening, if any.
 *
 * A file in a format that is only a source becomes KNP, and one whose encoding lacks an edited character becomes UTF-8.
 * `lossesOf` tells of both beforehand.
 */
export async function rewrite(
  name: string,
  bytes: Uint8Array,
  edited: ReadonlyMap<number, Doc>,
  encoding?: TextEncoding,
): Promise<Rewritten> {
  if (edited.size === 0) return { name, bytes };
  const written: { entry: ParsedEntry; text: string }[] = [];
  for await (const entry of readEntries(name, [bytes], { encoding })) {
    if (entry.format === "text") throw new InputError("Convert plain text to KNP before editing it.", entry.place);
    const doc = edited.get(written.length);
    written.push({ entry, text: !doc && isWritable(entry) ? entry.source : writeEntry(entry, doc ?? entry.document) });
  }
  const keepsFormat = written.every(({ entry }) => isWritable(entry));
  const keepsEncoding = keepsFormat && written.every(({ entry, text }) => newlyUnencodable(entry, text).length === 0);
  return {
    name: keepsFormat ? name : name.replace(/(\.\w+)?(\.gz)?$/, ".knp"),
    bytes: concat(
      written.map(({ entry, text }) => (keepsEncoding ? encodeLike(entry, text) : encodeText(text, "utf-8"))),
    ),
    ...(!keepsEncoding && { encoding: "utf-8" }),
  };
}

/** What `rewrite` would lose, given `doc` as the edited form of `entry`. */
export function lossesOf(entry: Entry, doc: Doc): Loss[] {
  if (!isWritable(entry)) {
    const message = conversionNotice(entry.format);
    return message ? [{ kind: "format", format: entry.format, message }, ...knpLosses(doc)] : knpLosses(doc);
  }
  const text = writeEntry(entry, doc);
  const losses = entry.format === "naist" ? naistLosses(doc, text) : knpLosses(doc);
  if (entry.format === "knp" && leavesOldLayout(entry.source, text)) {
    const message = "KNP's old layout cannot hold an edit, so its document will be saved in the current layout.";
    losses.push({ kind: "layout", message });
  }
  const characters = newlyUnencodable(entry, text);
  if (characters.length === 0) return losses;
  const message = `${entry.encoding.toUpperCase()} has no ${characters.join(" or ")}, so the file will be saved as UTF-8.`;
  return [{ kind: "encoding", characters, message }, ...losses];
}

/** Whether edits go back into the entry's own format. */
export const isWritable = ({ format }: Entry) => format === "knp" || format === "naist";

/** The text that `rewrite` puts in place of the entry's `source`. */
function writeEntry(entry: Entry, doc: Doc): string {
  if (entry.format === "naist") return withStatus(writeNaist(doc, entry.source), doc.status);
  return withStatus(writeKnp(doc, entry.format === "knp" ? entry.source : undefined), doc.status);
}

/** The characters that `text` adds to the entry and that its encoding lacks. */
function newlyUnencodable({ source, encoding, bytes }: Entry, text: string): string[] {
  if (!bytes || text === source) return [];
  const old = new Set(splitLines(source).map(({ raw }) => raw));
  const added = splitLines(text).filter(({ raw }) => !old.has(raw));
  return unencodable(added.map(({ raw }) => raw).join(""), encoding);
}

/** `text` in the entry's encoding. A line that the entry has too keeps its very bytes. */
function encodeLike({ source, encoding, bytes }: Entry, text: string): Uint8Array {
  if (!bytes) return encodeText(text, encoding);
  if (text === source) return bytes;
  const known = new Map(withBytes(splitLines(source), bytes).map((line) => [line.raw, line.bytes]));
  return concat(splitLines(text).map(({ raw }) => known.get(raw) ?? encodeText(raw, encoding)));
}
