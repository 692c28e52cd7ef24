import { group } from "d3-array";
import type { Speed } from "./pool-size.ts";
import type { Run, RunId } from "./run.ts";

/** How many hidden runs of each speed are kept, so that going back to one is quick. */
const KEPT_HIDDEN = 2;

const keyOf = (id: RunId) =>
  JSON.stringify(
    "model" in id ? [id.corpus, id.model, id.startFrom, "annotator" in id && id.annotator] : [id.corpus, id.imported],
  );

/** The session's runs. */
export class Runs {
  /** The most recently shown last. */
  private readonly runs = new Map<string, Run>();

  constructor(
    private readonly create: (id: RunId) => Run,
    private readonly onDrop: (id: RunId) => void,
    private readonly speedOf: (id: RunId) => Speed,
  ) {}

  find(id: RunId): Run | undefined {
    return this.runs.get(keyOf(id));
  }

  get(id: RunId): Run {
    const run = this.find(id);
    if (!run) throw new RangeError(`The worker has no run ${keyOf(id)}.`);
    return run;
  }

  start(id: RunId): Run {
    const run = this.find(id) ?? this.create(id);
    this.runs.delete(keyOf(id));
    this.runs.set(keyOf(id), run);
    return run;
  }

  show(ids: readonly RunId[]): void {
    const shown = ids.map((id) => this.start(id));
    const hidden = [...this.runs.values()].filter((run) => !shown.includes(run));
    for (const run of this.runs.values()) run.setShown(shown.includes(run));
    const old = [...group(hidden, ({ id }) => this.speedOf(id)).values()].flatMap((runs) =>
      runs.slice(0, -KEPT_HIDDEN),
    );
    this.drop((id) => old.some((run) => run.id === id));
  }

  onEdited(corpus: number, indices: readonly number[]): void {
    for (const run of this.runs.values()) if (run.id.corpus === corpus) run.onEdited(indices);
  }

  drop(test: (id: RunId) => boolean): void {
    for (const [key, run] of this.runs) {
      if (!test(run.id)) continue;
      run.setShown(false);
      this.runs.delete(key);
      this.onDrop(run.id);
    }
  }
}
