import { type Analysis, analyze } from "../../core/analyzer.ts";
import type { Outline } from "../../core/document/outline.ts";
import type { ModelId } from "../../core/resources.ts";
import { cancellation } from "../cancellation.ts";
import { Recent } from "../recent.ts";
import { nextTask } from "../yielding.ts";
import type { JobQueue } from "./job-queue.ts";
import type { Models } from "./models.ts";

/** So that selecting a slot, an edit that the analyzer cannot see, and going back do not analyse again. */
const RECENT_ANALYSES = 4;

/** How many of a document's windows the encoder has read. */
export interface Windows {
  readonly done: number;
  readonly total: number;
}

/** The analyses of documents on screen. The encoder gives one up once the screen has moved on to another. */
export class Analyses {
  private readonly recent = new Recent<Promise<Analysis>>(RECENT_ANALYSES);
  private onScreen?: string;

  constructor(
    private readonly models: Models,
    private readonly jobs: JobQueue,
    /** Is told of a document that takes several windows, and gets undefined at its end. */
    private readonly report: (windows: Windows | undefined) => void,
  ) {}

  setOnScreen(id: ModelId, outline: Outline): void {
    this.onScreen = JSON.stringify([id, outline]);
  }

  of(id: ModelId, outline: Outline): Promise<Analysis> {
    return this.recent.load([id, outline], () => this.jobs.now(() => this.analyze(id, outline)));
  }

  private async analyze(id: ModelId, outline: Outline): Promise<Analysis> {
    const { resources, model } = this.models.get(id);
    if (!model.encoder) return analyze(outline, resources, model);
    const name = JSON.stringify([id, outline]);
    const dropIfStale = async () => {
      await nextTask();
      if ((this.onScreen ?? name) !== name) throw cancellation();
    };
    await dropIfStale();
    return analyze(outline, resources, model, async (done, total) => {
      if (total > 1) this.report({ done, total });
      if (done < total) await dropIfStale();
    }).finally(() => this.report(undefined));
  }
}
