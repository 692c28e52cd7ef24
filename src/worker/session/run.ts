import { range } from "d3-array";
import type { Doc } from "../../core/document/document.ts";
import type { StartFrom } from "../../core/document/outline.ts";
import { changesOf } from "../../core/edits/changes.ts";
import { messagesOf, type Wording } from "../../core/errors.ts";
import type { Annotator } from "../../core/evaluation/usage.ts";
import type { ModelId } from "../../core/resources.ts";
import type { Score, Scored } from "../analysis/scoring.ts";
import { listUsage } from "./answers.ts";
import { importedRun } from "./imported.ts";
import type { OpenCorpus } from "./open-corpus.ts";
import type { Pool } from "./pool.ts";

/** Which model analyses which corpus, and from which of its layers. */
export interface ModelRunId {
  readonly model: ModelId;
  readonly corpus: number;
  readonly startFrom: StartFrom;
}

/** Lists one annotation's arguments, in any document, and scores nothing. */
interface UsageRunId extends ModelRunId {
  readonly annotator: Annotator;
}

/** A run is a model's, or else another system's, by the id that it is stored under. */
export type RunId = ModelRunId | UsageRunId | { readonly corpus: number; readonly imported: string };

export interface Result extends Score {
  /** The document's, when it was scored. */
  readonly revision: number;
}

/** A run as far as it has come. Its results are by their documents' places in the corpus, and come in any order. */
export interface RunState {
  readonly results: ReadonlyMap<number, Result>;
  /** Rises with each result. No two runs of a session share one. */
  readonly version: number;
  readonly stopped: boolean;
  readonly failure?: Wording;
}

interface ScoredDocument extends Scored {
  /** The document that it was made from. */
  readonly input?: Doc;
  readonly revision: number;
  readonly version: number;
}

const REPORT_EVERY_MS = 400;
/** For this long after an edit, a run takes one document at a time, which leaves a core to draw the next edit. */
const EDITING_MS = 1000;

let versions = 0;

/** Scores a corpus's documents in a pool for as long as it is shown, and again each one that is edited. */
export class Run {
  private readonly documents = new Map<number, ScoredDocument>();
  /** The next last. */
  private readonly unreached: number[];
  private readonly edited = new Set<number>();
  private underWay = 0;
  private editedAt = -Infinity;
  private version = 0;
  private isShown = false;
  private stopped = false;
  private failure?: Wording;
  private reportTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly id: RunId,
    private readonly corpus: OpenCorpus,
    /** A stored model's pool is known only once the model has been read. */
    private readonly pool: () => Pool,
    private readonly onChange: () => void,
  ) {
    this.unreached = range(corpus.ids.length).reverse();
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.resume();
  }

  /** A stopped run takes no new document, but keeps those that it has up to date. */
  setStopped(stopped: boolean): void {
    this.stopped = stopped;
    this.failure = undefined;
    this.resume();
    this.report();
  }

  /** A tag, a note or a verdict leaves gold as it was, and needs no new score. */
  onEdited(indices: Iterable<number>): void {
    this.editedAt = performance.now();
    for (const index of indices) {
      const scored = this.documents.get(index);
      if (scored && scored.input !== this.input(index)) this.edited.add(index);
    }
    this.advance();
  }

  /** Only the results that are newer than `version`. */
  since(version: number): RunState {
    const results = new Map<number, Result>();
    for (const [index, document] of this.documents) {
      if (document.version > version) results.set(index, { ...document.score, revision: document.revision });
    }
    return { results, version: this.version, stopped: this.stopped, failure: this.failure };
  }

  /** In the corpus's order. Undefined for a document that has not been reached. */
  scored(): (Scored | undefined)[] {
    return this.corpus.ids.map((_, index) => this.documents.get(index));
  }

  private resume(): void {
    const isWanted = this.isShown && !this.stopped && this.unreached.length > 0;
    if (isWanted && "model" in this.id) this.pool().prepare(this.id.model, this.unreached.length);
    this.advance();
  }

  private advance(): void {
    const isEditing = performance.now() < this.editedAt + EDITING_MS;
    while (this.isShown && !this.failure && this.underWay < (isEditing ? 1 : this.pool().capacity)) {
      const [edited] = this.edited;
      const index = edited ?? (this.stopped ? undefined : this.unreached.pop());
      if (index === undefined) return;
      this.edited.delete(index);
      this.take(index);
    }
  }

  private async take(index: number): Promise<void> {
    const revision = this.corpus.revisionOf(index);
    this.underWay++;
    const scored = await this.score(index).catch((error) => {
      this.stopped = true;
      this.failure = messagesOf(error);
    });
    this.underWay--;
    const wasReached = this.documents.has(index);
    if (scored && revision === this.corpus.revisionOf(index) && (wasReached || !this.stopped)) {
      this.version = ++versions;
      this.documents.set(index, { ...scored, input: this.input(index), revision, version: this.version });
    } else if (wasReached) this.edited.add(index);
    else this.unreached.push(index);

    this.advance();
    if (this.underWay === 0) this.report();
    else this.reportTimer ??= setTimeout(() => this.report(), REPORT_EVERY_MS);
  }

  private input(index: number): Doc | undefined {
    return "annotator" in this.id ? this.corpus.current(index) : this.corpus.gold(index);
  }

  private async score(index: number): Promise<Scored> {
    const [{ id, corpus }, pool] = [this, this.pool()];
    if ("annotator" in id) return listUsage(pool, corpus.ids[index], corpus.current(index), id, id.annotator);
    const [gold, original] = [corpus.gold(index), corpus.original(index)];
    if (!gold) return { score: { errors: [] } };
    const isCorrected = !corpus.isNewText(index) && changesOf(original, gold).length > 0;
    const document = { name: corpus.ids[index], gold, original: isCorrected ? original : undefined };
    if ("model" in id) {
      const { model, startFrom } = id;
      return this.documents.has(index)
        ? pool.onFirst((analysis) => analysis.rescore(document, model, startFrom), model)
        : pool.onAny((analysis) => analysis.score(document, model, startFrom), model);
    }
    const answers = importedRun(corpus.journal, id.imported).documents.get(document.name);
    return pool.onAny((analysis) => analysis.scoreImported(document, answers));
  }

  private report(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    this.onChange();
  }
}
