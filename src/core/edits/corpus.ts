import { sameBytes } from "../bytes.ts";
import type { Doc } from "../document/document.ts";
import type { Outline } from "../document/outline.ts";
import { InputError } from "../errors.ts";
import {
  type FileGroup,
  groupSentenceFiles,
  joinedBytes,
  type Part,
  readGroup,
} from "../formats/archives/sentence-files.ts";
import { encodeText, type TextEncoding } from "../formats/encoding.ts";
import { stemOf } from "../formats/ids.ts";
import type { CorpusFile } from "../formats/open.ts";
import { parseToKnp } from "../formats/plain-text/to-knp.ts";
import type { Entry, ParsedEntry } from "../formats/read.ts";

/** A file as it was opened, out of any archive. `path` is relative, with `/` between folders. */
export interface OriginalFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Stored on import, so that a later release cannot detect a different one. */
  readonly encoding: TextEncoding;
  /** It was made from plain text on import. */
  readonly isParsed?: boolean;
}

export const sameFiles = (a: readonly OriginalFile[], b: readonly OriginalFile[]) =>
  a.length === b.length &&
  a.every(
    ({ path, encoding, bytes }, i) => path === b[i].path && encoding === b[i].encoding && sameBytes(bytes, b[i].bytes),
  );

/** What is read and rewritten as one: a file, or a folder with a file for each sentence. */
export interface Source extends FileGroup<Part> {
  readonly encoding: TextEncoding;
}

export interface CorpusDocument {
  /** Its id, with a number if an earlier document has the same. */
  readonly name: string;
  readonly source: Source;
  /** Its place in the source, from 0. */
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

  readonly sources: readonly Source[];

  constructor(readonly files: readonly OriginalFile[]) {
    const groups = groupSentenceFiles(files.map(({ path, bytes, encoding }) => ({ name: path, bytes, encoding })));
    this.sources = groups.map((group) => ({ ...group, encoding: group.parts[0].encoding }));
  }

  /** Spares a second reading of the files that `importFiles` kept as they were. */
  reuseEntries(opened: readonly CorpusFile[]): void {
    const byBytes = new Map(opened.map((file) => [file.parts[0].bytes, file]));
    for (const { name, parts } of this.sources) {
      const file = byBytes.get(parts[0].bytes);
      // A document without an id is named after its file.
      if (file?.parts.length === parts.length && stemOf(name) === stemOf(file.name)) this.known.set(name, file.entries);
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
    for (const source of this.sources) {
      let place = 0;
      const entries = this.known.get(source.name) ?? readGroup(source, { encoding: source.encoding });
      for await (const entry of entries) {
        if (entry.format === "text") throw new InputError("Import plain text before editing it.", entry.place);
        const name = freeName(entry.id, this.documents);
        const found = { name, source, place: place++, entry, document: entry.document };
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
  const keep = (name: string, bytes: Uint8Array, encoding: TextEncoding, ending?: string) => {
    const [, stem, extension = ""] = /^(.*?)(\.\w+)?$/s.exec(pathOf(name)) ?? [];
    const path = freeName(stem, files, ending ?? extension);
    files.set(path, { path, bytes, encoding, ...(ending && { isParsed: true }) });
  };
  for (const file of opened) {
    const outlines = file.entries.flatMap((entry) => (entry.format === "text" ? entry.outline : []));
    const { encoding } = file.entries[0];
    if (outlines.length > 0) keep(file.name, encodeText(await parseToKnp(outlines, parse), "utf-8"), "utf-8", ".knp");
    // Two copies of a folder would mix their sentences, so the second is kept as one file.
    else if (file.parts.some(({ name }) => files.has(pathOf(name)))) keep(file.name, joinedBytes(file), encoding);
    else for (const { name, bytes } of file.parts) keep(name, bytes, encoding);
  }
  return [...files.values()];
}

/** A file's relative path once unpacked. `..` is dropped, so an export cannot write outside its folder. */
const pathOf = (name: string) =>
  name
    .replace(/^.*\.(zip|tar|tar\.gz|tgz)\/|\.gz$/gi, "")
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join("/");
