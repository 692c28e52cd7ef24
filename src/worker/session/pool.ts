import { least } from "d3-array";
import { isShipped, type ModelId } from "../../core/resources.ts";
import type { AnalysisApi, AnalysisEvent, AnalysisService } from "../analysis/service.ts";
import { type Client, type Connection, connect, type Thread, WorkerStopped } from "../connect.ts";
import { Recent } from "../recent.ts";
import type { PoolSize } from "./pool-size.ts";

/** How long the workers beyond the first outlive the last document of a run. */
const IDLE_MS = 10_000;

export interface PoolHost {
  readonly root: string;
  startWorker(): Thread;
  storedModel(id: ModelId): Promise<Uint8Array>;
  /** From the first worker only. */
  onEvent(event: AnalysisEvent): void;
}

interface Member extends Connection<AnalysisApi> {
  readonly loading: Recent<Promise<void>>;
  readonly loaded: Set<ModelId | undefined>;
  jobs: number;
  /** Set if it was stopped to cancel the loading of this model. */
  cancelled?: ModelId;
}

type Job<T> = (analysis: Client<AnalysisApi>) => Promise<T>;

/** Analysis workers. The first starts when it is needed and stays. The others live only through a long run. */
export class Pool {
  private members: Member[] = [];
  private backgroundJobs = 0;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly size: PoolSize,
    private readonly host: PoolHost,
  ) {}

  /** How many documents a run should keep under way. */
  get capacity(): number {
    return Math.max(1, this.members.length) * this.size.ahead;
  }

  /** Runs a job on the first worker, once that has loaded the model. */
  onFirst<T>(job: Job<T>, model?: ModelId): Promise<T> {
    return this.run(() => this.first(), job, model);
  }

  /** Runs a job on the least busy of the workers that have the model. */
  async onAny<T>(job: Job<T>, model?: ModelId): Promise<T> {
    const ready = () => this.members.filter(({ loaded }) => loaded.has(model));
    clearTimeout(this.idleTimer);
    this.backgroundJobs++;
    try {
      return await this.run(() => least(ready(), ({ jobs }) => jobs) ?? this.first(), job, model);
    } finally {
      if (--this.backgroundJobs === 0) this.idleTimer = setTimeout(() => this.keep(1), IDLE_MS);
    }
  }

  /** Starts the extra workers that this many documents justify. One that fails to load the model is not used. */
  prepare(model: ModelId, documents: number): void {
    const wanted = Math.min(this.size.workers, 1 + Math.floor(documents / this.size.documentsPerWorker));
    while (this.members.length < wanted) this.start();
    for (const member of this.members.slice(1)) this.load(member, model).catch(() => {});
  }

  /** Stops every worker, which ends its downloads and frees its memory. Other models' jobs go on in a new one. */
  cancel(model: ModelId): void {
    for (const member of this.members) member.cancelled = model;
    this.keep(0);
  }

  async unload(model: ModelId): Promise<void> {
    for (const { loading, loaded } of this.members) {
      loading.delete(model);
      loaded.delete(model);
    }
    await Promise.allSettled(this.members.map(({ api }) => api.unload(model)));
  }

  /** If its worker dies, a job is tried once more, on another or a new one. */
  private async run<T>(choose: () => Member, job: Job<T>, model?: ModelId, isRetry = false): Promise<T> {
    const member = choose();
    member.jobs++;
    try {
      if (model !== undefined) await this.load(member, model);
      return await job(member.api);
    } catch (error) {
      const wasCancelled = model !== undefined && member.cancelled === model;
      if (isRetry || wasCancelled || !(error instanceof WorkerStopped && error.hadStarted)) throw error;
      return await this.run(choose, job, model, true);
    } finally {
      member.jobs--;
    }
  }

  private load(member: Member, model: ModelId): Promise<void> {
    return member.loading.load(model, async () => {
      await member.api.load(model, isShipped(model) ? undefined : await this.host.storedModel(model));
      // A job that names no model needs only what every model brings.
      member.loaded.add(model).add(undefined);
    });
  }

  private first(): Member {
    return this.members[0] ?? this.start();
  }

  private start(): Member {
    const connection = connect<AnalysisService>(
      this.host.startWorker(),
      { root: this.host.root, threads: this.size.threads },
      {
        onEvent: (event) => member === this.members[0] && this.host.onEvent(event),
        onDeath: () => {
          this.members = this.members.filter((other) => other !== member);
        },
      },
    );
    const member: Member = { ...connection, loading: new Recent(Infinity), loaded: new Set(), jobs: 0 };
    this.members.push(member);
    return member;
  }

  private keep(workers: number): void {
    for (const member of this.members.splice(workers)) member.stop();
  }
}
