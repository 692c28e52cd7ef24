import type { Doc } from "../document/document.ts";
import type { Outline } from "../document/outline.ts";
import { InputError } from "../errors.ts";
import { encodeText, type TextEncoding } from "../formats/encoding.ts";
import { stemOf } from "../formats/ids.ts";
import { writeKnp } from "../formats/knp/write.ts";
import type { CorpusFile } from "../formats/open.ts";
import { type Entry, type ParsedEntry, readEntries } from "../formats/read.ts";

/** A file as it was opened, out of any archive. `path` is relative, with `/` between folders. */
export interface OriginalFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Stored on import, so that a later release cannot detect a different one. */
  readonly encoding: TextEncoding;
}

export interface CorpusDocument {
  /** Its id, with a number if an earlier document has the same. */
  readonly name: string;
  readonly file: OriginalFile;
  /** Its place in the file, from 0. */
  readonly place: number;
  readonly entry: ParsedEntry;
  readonly document: Doc;
}

/** The original files that edits apply to, and the documents read from them so far. */
export class Corpus {
  readonly documents = new Map<string, CorpusDocument>();
  isRead = false;
  private readonly known = new Map<string, readonly Entry[]>();
  private readonly unread = this.readFiles();

  constructor(readonly files: readonly OriginalFile[]) {}

  /** Reuses the parsed entries of files that `importFiles` left unchanged, so they are not parsed twice. */
  reuseEntries(imported: readonly OriginalFile[], opened: readonly CorpusFile[]): void {
    for (const [i, { path, bytes }] of imported.entries()) {
      // A document without an id is named after its file.
      if (bytes === opened[i].bytes && stemOf(path) === stemOf(opened[i].name)) this.known.set(path, opened[i].entries);
    }
  }

  /** Reads one more document, if there is one, so that the caller decides when to pause. */
  async read(): Promise<CorpusDocument | undefined> {
    return (await this.unread.next()).value;
  }

  async readAll(): Promise<this> {
    while (await this.read());
    return this;
  }

  private async *readFiles(): AsyncGenerator<CorpusDocument, undefined> {
    for (const file of this.files) {
      let place = 0;
      const entries = this.known.get(file.path) ?? readEntries(file.path, [file.bytes], Infinity, file.encoding);
      for await (const entry of entries) {
        if (entry.format === "text") throw new InputError("Import plain text before editing it.", entry.place);
        const name = freeName(entry.id, this.documents);
        const found = { name, file, place: place++, entry, document: entry.document };
        this.documents.set(name, found);
        yield found;
      }
    }
    this.isRead = true;
  }
}

/** `name`, or else the first of `name (2)`, `name (3)` and so on that is not taken. */
export function freeName(name: string, taken: { has(name: string): boolean }, extension = ""): string {
  let free = name + extension;
  for (let use = 2; taken.has(free); use++) free = `${name} (${use})${extension}`;
  return free;
}

/**
 * The files to keep of those that `openCorpus` has read. Plain text becomes KNP through `parse`, once and for all, so
 * that a newer parser cannot move the phrases under an edit.
 */
export async function importFiles(
  opened: readonly CorpusFile[],
  parse: (outline: Outline) => Doc | Promise<Doc>,
): Promise<OriginalFile[]> {
  const files = new Map<string, OriginalFile>();
  for (const { name, bytes, entries } of opened) {
    const parsed: string[] = [];
    for (const entry of entries) if (entry.format === "text") parsed.push(writeKnp(await parse(entry.outline)));
    const [, stem, extension = ""] = /^(.*?)(\.\w+)?$/s.exec(pathOf(name)) ?? [];
    const path = freeName(stem, files, parsed.length > 0 ? ".knp" : extension);
    if (parsed.length > 0) files.set(path, { path, bytes: encodeText(parsed.join(""), "utf-8"), encoding: "utf-8" });
    else files.set(path, { path, bytes, encoding: entries[0].encoding });
  }
  return [...files.values()];
}

/** A file's relative path once unpacked. `..` is dropped, so an export cannot write outside its folder. */
const pathOf = (name: string) =>
  name
    .replace(/^.*\.zip\/|\.gz$/gi, "")
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join("/");
