import { type Doc, documentText } from "../../core/document/document.ts";
import { pageStarts } from "../../core/document/pages.ts";
import { isNewText } from "../../core/document/status.ts";
import { changesOf } from "../../core/edits/changes.ts";
import { historyOf } from "../../core/edits/history.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import type { Warning } from "../../core/errors.ts";
import type { Journal, JournalEvent, SaveStatus } from "../../storage/journal.ts";
import type { Label } from "../../storage/records.ts";

/** What the document list knows of a document. */
export interface Listing {
  /** Its id, with a suffix if an earlier document has the same. */
  readonly id: string;
  readonly text: string;
  /** Where each of its pages starts in the text. Absent if it has only one. */
  readonly pages?: readonly number[];
  readonly warnings: readonly Warning[];
  /** The corpus's revision when this document last changed. */
  readonly revision: number;
  /** The same for its gold, which a tag, a note or a verdict leaves as it was. A score from this revision on is current. */
  readonly goldRevision: number;
  readonly done: boolean;
  /** How many things differ from the file. */
  readonly changes: number;
}

export interface Saving {
  readonly status: SaveStatus;
  /** The page keeps these, so that they outlive this worker. */
  readonly unsaved: readonly Transaction[];
}

export type CorpusEvent =
  | {
      readonly kind: "revised";
      readonly revision: number;
      readonly annotated: boolean;
      /** By their places in the corpus. */
      readonly documents: ReadonlyMap<number, Listing>;
    }
  | { readonly kind: "runs"; readonly runs: readonly Label[] }
  | { readonly kind: "saving"; readonly saving: Saving }
  | { readonly kind: "renamed"; readonly name: string }
  | { readonly kind: "overtaken"; readonly transactions: readonly Transaction[] };

/** A corpus that has been read to its end, with its edits. Its documents are numbered from 0. */
export class OpenCorpus {
  readonly ids: readonly string[];
  private readonly texts = new Map<number, Pick<Listing, "text" | "pages">>();
  private revision = 0;
  private readonly revisions = new Map<string, number>();
  private readonly listedGold = new Map<number, { readonly gold?: Doc; readonly revision: number }>();

  constructor(
    readonly journal: Journal,
    private readonly emit: (event: CorpusEvent) => void,
  ) {
    this.ids = [...journal.corpus.documents.keys()];
    journal.listener = (event) => this.onEvent(event);
  }

  /** Whether any document is gold. */
  get annotated(): boolean {
    return this.ids.some((_, index) => this.gold(index));
  }

  isNewText(index: number): boolean {
    return isNewText(this.original(index));
  }

  original(index: number): Doc {
    return this.asRead(index).document;
  }

  current(index: number): Doc {
    return this.standing(index).doc;
  }

  standing(index: number) {
    return this.journal.ledger.standing(this.ids[index]);
  }

  /** New text is not taken for gold until it is marked done. */
  gold(index: number): Doc | undefined {
    const { doc, done } = this.standing(index);
    return done || !this.isNewText(index) ? doc : undefined;
  }

  /** As corrected, by their places in the corpus. */
  goldDocuments(): Map<number, Doc> {
    const documents = new Map<number, Doc>();
    for (const index of this.ids.keys()) {
      const gold = this.gold(index);
      if (gold) documents.set(index, gold);
    }
    return documents;
  }

  revisionOf(index: number): number {
    return this.revisions.get(this.ids[index]) ?? 0;
  }

  summary() {
    const { label, splits, receipt, ledger } = this.journal;
    const { annotated, revision } = this;
    const documents: readonly Listing[] = this.ids.map((_, index) => this.listing(index));
    return {
      ...label,
      documents,
      splits,
      receipt,
      stranded: historyOf(ledger.stranded()).done,
      runs: this.runs(),
      annotated,
      revision,
      saving: this.saving(),
    };
  }

  /** The imported ones. */
  private runs(): readonly Label[] {
    return this.journal.runs.map(({ files: _, ...label }) => label);
  }

  private saving(): Saving {
    return { status: this.journal.status, unsaved: this.journal.unsaved };
  }

  private asRead(index: number) {
    const found = this.journal.corpus.documents.get(this.ids[index]);
    if (!found) throw new RangeError(`The corpus has no document ${index}.`);
    return found;
  }

  /** No edit changes the text or moves a sentence. */
  textOf(index: number): Pick<Listing, "text" | "pages"> {
    const known = this.texts.get(index);
    if (known) return known;
    const pages = pageStarts(this.original(index));
    const found = { text: documentText(this.original(index)), ...(pages.length > 1 && { pages }) };
    this.texts.set(index, found);
    return found;
  }

  private goldRevisionOf(index: number): number {
    const [gold, listed] = [this.gold(index), this.listedGold.get(index)];
    if (listed && listed.gold === gold) return listed.revision;
    const revision = this.revisionOf(index);
    this.listedGold.set(index, { gold, revision });
    return revision;
  }

  private listing(index: number): Listing {
    const { name, entry, document } = this.asRead(index);
    const { doc, done } = this.standing(index);
    const changes = changesOf(document, doc).length;
    return {
      id: name,
      ...this.textOf(index),
      warnings: entry.warnings,
      revision: this.revisionOf(index),
      goldRevision: this.goldRevisionOf(index),
      done,
      changes,
    };
  }

  private onEvent(event: JournalEvent): void {
    if (event.kind === "overtaken" || event.kind === "renamed") this.emit(event);
    else this.emit({ kind: "saving", saving: this.saving() });
    if (event.kind === "changed") this.revise(event.documents);
    if (event.kind === "runs") this.emit({ kind: "runs", runs: this.runs() });
    if (event.kind === "second") this.revise([]);
  }

  private revise(names: readonly string[]): void {
    const revision = ++this.revision;
    for (const name of names) this.revisions.set(name, revision);
    const places = names.map((name) => this.ids.indexOf(name)).filter((index) => index >= 0);
    const documents = new Map(places.map((index) => [index, this.listing(index)]));
    this.emit({ kind: "revised", revision, annotated: this.annotated, documents });
  }
}

export type Summary = ReturnType<OpenCorpus["summary"]>;
