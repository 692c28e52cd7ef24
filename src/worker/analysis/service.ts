import { type Analysis, analyze } from "../../core/analyzer.ts";
import type { Doc } from "../../core/document/document.ts";
import { type Outline, outlineOf, type StartFrom } from "../../core/document/outline.ts";
import { annotate, annotationOf } from "../../core/evaluation/annotate.ts";
import { inspect, type Question } from "../../core/inspection/inspection.ts";
import type { Answers } from "../../core/inspection/overlay.ts";
import type { ModelId, ReadFile, Resources } from "../../core/resources.ts";
import { documentOf } from "../../core/syntax/parse.ts";
import { type Download, download } from "../download.ts";
import { Recent } from "../recent.ts";
import { JobQueue } from "./job-queue.ts";
import { Models } from "./models.ts";
import { positionsApi } from "./positions.ts";
import { type GoldDocument, scoreDocument } from "./scoring.ts";
import { weightsApi } from "./weights.ts";

/** So that selecting a slot, an edit that the analyzer cannot see, and going back do not analyse again. */
const RECENT_ANALYSES = 4;

/** An analysis worker knows no corpus and no storage. Each call brings its document, and names a loaded model. */
export const analysisService =
  (loadResources: (read: ReadFile) => Promise<Resources>) =>
  ({ root }: { readonly root: string }, emit: (progress: Download) => void) => {
    const models = new Models((path) => download(root, path, emit), loadResources);
    const jobs = new JobQueue();
    const recent = new Recent<Promise<Analysis>>(RECENT_ANALYSES);

    const analysisOf = (id: ModelId, outline: Outline) =>
      recent.load([id, outline], () =>
        jobs.now(async () => {
          const { resources, model } = models.get(id);
          return analyze(outline, resources, model);
        }),
      );

    return {
      ...positionsApi(models),
      ...weightsApi(models, jobs),

      load: (id: ModelId, stored?: Uint8Array) => models.load(id, stored),
      unload: (id: ModelId) => models.unload(id),

      parse: async (outline: Outline) => documentOf((await models.resources()).parse(outline)),

      async analyze(id: ModelId, outline: Outline): Promise<Answers> {
        const { document, predictions, salience } = await analysisOf(id, outline);
        return { document, predictions, salience };
      },

      inspect: async (id: ModelId, outline: Outline, question: Question) =>
        inspect(await analysisOf(id, outline), question),

      score: (document: GoldDocument, id: ModelId, startFrom: StartFrom) =>
        jobs.later(async () => {
          const { resources, model } = models.get(id);
          return scoreDocument(document, resources.parse, async (gold, trees) =>
            annotate(gold, trees, startFrom, resources, model),
          );
        }),

      /** A document that has just been edited is likely to be on screen, so it shares that analysis. */
      rescore(document: GoldDocument, id: ModelId, startFrom: StartFrom) {
        const { resources, model } = models.get(id);
        return scoreDocument(document, resources.parse, async (gold) =>
          annotationOf(await analysisOf(id, outlineOf(gold, startFrom)), model, gold.id),
        );
      },

      /** Scores another system's annotation of a document, if it has one. */
      async scoreImported(document: GoldDocument, system: Doc | undefined) {
        const { parse } = await models.resources();
        return jobs.later(() => scoreDocument(document, parse, async () => system && { document: system }));
      },
    };
  };

export type AnalysisService = ReturnType<typeof analysisService>;
export type AnalysisApi = ReturnType<AnalysisService>;
