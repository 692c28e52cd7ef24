import { needsEncoder, readModel } from "../../core/analysis/model/model.ts";
import { InputError } from "../../core/errors.ts";
import { isShipped, type ModelId } from "../../core/resources.ts";
import { failureOf } from "../../storage/failure.ts";
import type { Journal } from "../../storage/journal.ts";
import { Workspace } from "../../storage/workspace.ts";
import type { AnalysisEvent } from "../analysis/service.ts";
import { type Thread, WorkerStopped } from "../connect.ts";
import { fileNameOf } from "../download.ts";
import { type CorpusEvent, OpenCorpus } from "./open-corpus.ts";
import { Pool, type PoolHost } from "./pool.ts";
import { type Machine, poolSize, type Speed } from "./pool-size.ts";
import { Run, type RunId } from "./run.ts";
import { Runs } from "./runs.ts";

export interface SessionOptions {
  /** The site's address. */
  readonly root: string;
  readonly machine: Machine;
}

export type SessionEvent =
  | (CorpusEvent & { readonly corpus: number })
  | AnalysisEvent
  | { readonly kind: "run changed" | "run dropped"; readonly run: RunId };

/** What one tab has open: its storage, its corpora and their runs, and the pools that analyse for it. */
export class Session {
  readonly root: string;
  readonly workspace = new Workspace();
  /** By the serial number that the page gave each. */
  readonly corpora = new Map<number, OpenCorpus>();
  readonly runs: Runs;
  private readonly pools: Record<Speed, Pool>;
  private readonly slowModels = new Set<ModelId | undefined>(["neural"]);

  constructor(
    { root, machine }: SessionOptions,
    private readonly emit: (event: SessionEvent) => void,
    startWorker: () => Thread,
  ) {
    this.root = root;
    const host: PoolHost = {
      root,
      startWorker,
      storedModel: (id) => this.storedModel(id),
      onEvent: emit,
    };
    this.pools = { fast: new Pool(poolSize(machine, "fast"), host), slow: new Pool(poolSize(machine, "slow"), host) };
    const speedOfRun = (run: RunId) => this.speedOf("model" in run ? run.model : undefined);
    this.runs = new Runs(
      (run) => {
        const pool = () => this.pools[speedOfRun(run)];
        return new Run(run, this.corpus(run.corpus), pool, () => emit({ kind: "run changed", run }));
      },
      (run) => emit({ kind: "run dropped", run }),
      speedOfRun,
    );
  }

  /** The pool that runs a model. Work that needs no model goes with the fast ones. */
  pool(model?: ModelId): Pool {
    return this.pools[this.speedOf(model)];
  }

  speedOf(model?: ModelId): Speed {
    return this.slowModels.has(model) ? "slow" : "fast";
  }

  /** Resolves once the model can analyse. A worker whose encoder failed is of no more use, and holds much memory. */
  async load(id: ModelId): Promise<void> {
    if (!isShipped(id) && needsEncoder(readModel(fileNameOf(id), await this.storedModel(id)))) this.slowModels.add(id);
    await this.pool(id)
      .onFirst(async () => {}, id)
      .catch((error) => {
        if (!(error instanceof WorkerStopped)) this.cancelLoad(id);
        throw error;
      });
  }

  /** A fast model is left to finish, since its worker serves the others too. */
  cancelLoad(id: ModelId): void {
    if (this.speedOf(id) === "slow") this.pool(id).cancel(id);
  }

  corpus(serial: number): OpenCorpus {
    const corpus = this.corpora.get(serial);
    if (!corpus) throw new RangeError("The corpus is no longer open.");
    return corpus;
  }

  journal(serial: number): Journal {
    return this.corpus(serial).journal;
  }

  /** The journal's corpus must have been read to its end. */
  open(serial: number, journal: Journal): OpenCorpus {
    const corpus = new OpenCorpus(journal, (event) => {
      this.emit({ ...event, corpus: serial });
      if (event.kind === "runs")
        this.runs.drop(
          (run) => run.corpus === serial && "imported" in run && !event.runs.some(({ id }) => id === run.imported),
        );
      if (event.kind === "revised") this.runs.onEdited(serial, [...event.documents.keys()]);
    });
    this.corpora.set(serial, corpus);
    return corpus;
  }

  async close(serial: number): Promise<void> {
    const journal = this.journal(serial);
    this.corpora.delete(serial);
    this.runs.drop(({ corpus }) => corpus === serial);
    await journal.close();
  }

  storedModel(id: ModelId): Promise<Uint8Array> {
    return this.workspace.modelFile(id).catch((error) => {
      if (failureOf(error) !== "deleted") throw error;
      throw new InputError({
        en: "This browser does not have that model. It has been deleted, or is another browser's. Choose another in the Model menu, or import it.",
        ja: "このブラウザにそのモデルはありません。削除されたか、別のブラウザのものです。モデルのメニューで別のモデルを選ぶか、読み込んでください。",
      });
    });
  }
}
