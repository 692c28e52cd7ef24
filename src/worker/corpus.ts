import { type Doc, documentText } from "../core/document/document.ts";
import { InputError, type Warning } from "../core/errors.ts";
import { type Entry, readEntries } from "../core/formats/read.ts";
import { unpack } from "../core/formats/unpack.ts";

/** What the document list knows of a document. */
export interface Listing {
  /** Its id, with a suffix if an earlier document has the same. */
  readonly id: string;
  readonly text: string;
  readonly warnings: readonly Warning[];
}

const CHUNK_BYTES = 1 << 16;

/** The documents of some files, read one at a time so that the caller decides when to pause. */
export class CorpusFiles {
  readonly entries: Entry[] = [];
  /** Of each entry, as in its listing. */
  readonly ids: string[] = [];
  /** A file without a single relation is a parser's output, and is not taken for gold. */
  annotated = false;
  hasTrees = false;
  private readonly unread: AsyncGenerator<Entry>;
  private readonly uses = new Map<string, number>();

  constructor(files: readonly File[]) {
    this.unread = entriesOf(files);
  }

  /** Reads one more document, if there is one. */
  async read(): Promise<Listing | undefined> {
    const { done, value: entry } = await this.unread.next();
    if (done) return undefined;
    this.entries.push(entry);
    const use = (this.uses.get(entry.id) ?? 0) + 1;
    this.uses.set(entry.id, use);
    const listing = { id: use === 1 ? entry.id : `${entry.id} (${use})`, warnings: entry.warnings };
    this.ids.push(listing.id);
    if (entry.format === "text") return { ...listing, text: entry.outline.sentences.map(({ text }) => text).join("") };
    this.hasTrees = true;
    this.annotated ||= entry.document.sentences.some(({ phrases }) => phrases.some((p) => p.relations.length > 0));
    return { ...listing, text: documentText(entry.document) };
  }

  goldOf(entry: Entry) {
    return this.annotated && entry.format !== "text" ? entry.document : undefined;
  }

  /** The annotated documents, by their places among the entries. */
  goldDocuments(): Map<number, Doc> {
    const documents = new Map<number, Doc>();
    for (const [index, entry] of this.entries.entries()) {
      const gold = this.goldOf(entry);
      if (gold) documents.set(index, gold);
    }
    return documents;
  }
}

async function* entriesOf(files: readonly File[]): AsyncGenerator<Entry> {
  let found = false;
  for (const file of files) {
    for await (const { name, bytes } of unpack({ name: file.name, bytes: chunksOf(file) })) {
      for await (const entry of readEntries(name, bytes)) {
        found = true;
        yield entry;
      }
    }
  }
  if (!found) throw new InputError("This file is empty.", { file: files[0].name });
}

async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const unreadable = () => Promise.reject(new InputError("This cannot be read as a file.", { file: file.name }));
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const chunk = file.slice(start, start + CHUNK_BYTES);
    yield new Uint8Array(await chunk.arrayBuffer().catch(unreadable));
  }
}
