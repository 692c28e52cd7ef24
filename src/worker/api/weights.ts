import { outlineOf } from "../../core/document/outline.ts";
import type { WeightFilter } from "../analysis/weights.ts";
import type { ModelRunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";

/** A larger corpus is sampled evenly. */
const MOST_DOCUMENTS = 300;
const SLICE_MS = 500;

/** Its name changes when one of its documents is edited, and the sampling then starts again. */
function sampleOf(session: Session, run: ModelRunId) {
  const corpus = session.corpus(run.corpus);
  const length = Math.min(corpus.ids.length, MOST_DOCUMENTS);
  const indices = Array.from({ length }, (_, i) => Math.floor((i * corpus.ids.length) / length));
  return { corpus, indices, name: JSON.stringify([run, indices.map((index) => corpus.revisionOf(index))]) };
}

export const weightsApi = (session: Session) => ({
  /** Analyses half a second's worth more of the sample, and says how far it has come. To cancel is to stop asking. */
  sampleWeights(run: ModelRunId) {
    const { corpus, indices, name } = sampleOf(session, run);
    const { model, startFrom } = run;
    return session.pool(model).onFirst(async (analysis) => {
      let done = await analysis.documentsSampled(name);
      for (const end = performance.now() + SLICE_MS; done < indices.length && performance.now() < end; ) {
        const outline = outlineOf(corpus.current(indices[done]), startFrom);
        done = await analysis.sampleDocument(name, done, model, corpus.ids[indices[done]], outline);
      }
      return { done, total: indices.length };
    }, model);
  },

  /** The strongest weights that have been met so far. */
  async weights(run: ModelRunId, filter: WeightFilter) {
    const { indices, name } = sampleOf(session, run);
    const { model } = run;
    const found = await session.pool(model).onFirst((analysis) => analysis.weights(name, model, filter), model);
    return { ...found, total: indices.length };
  },
});
