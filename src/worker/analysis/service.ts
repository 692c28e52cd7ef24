import { analyze, encoderEvidence } from "../../core/analyzer.ts";
import type { Predicted } from "../../core/by-pages.ts";
import type { Doc } from "../../core/document/document.ts";
import { type Outline, outlineOf, type StartFrom } from "../../core/document/outline.ts";
import { annotate, annotationOf } from "../../core/evaluation/annotate.ts";
import { slotRowsOf } from "../../core/formats/slots.ts";
import { annotationFrom, type DocumentAnswers } from "../../core/imports/answers.ts";
import { inspect, type Question } from "../../core/inspection/inspection.ts";
import type { Answers } from "../../core/inspection/overlay.ts";
import { withRunnersUp } from "../../core/inspection/ranking.ts";
import type { ModelId, ReadFile, Resources } from "../../core/resources.ts";
import { documentOf } from "../../core/syntax/parse.ts";
import { cancellation, isCancellation } from "../cancellation.ts";
import { type Download, download } from "../download.ts";
import type { EncoderOptions, OpenEncoder } from "../encoder/open.ts";
import { Analyses, type Windows } from "./analyses.ts";
import { JobQueue } from "./job-queue.ts";
import { Models } from "./models.ts";
import { positionsApi } from "./positions.ts";
import { type GoldDocument, scoreDocument } from "./scoring.ts";
import { weightsApi } from "./weights.ts";

export type AnalysisEvent =
  { readonly kind: "download"; readonly progress: Download } | { readonly kind: "windows"; readonly windows?: Windows };

export type MatchInSlot = Parameters<typeof encoderEvidence>[2];

/** An analysis worker knows no corpus and no storage. Each call brings its document, and names a loaded model. */
export const analysisService =
  (loadResources: (read: ReadFile) => Promise<Resources>, openEncoder: OpenEncoder) =>
  (options: EncoderOptions, emit: (event: AnalysisEvent) => void) => {
    const report = (progress: Download) => emit({ kind: "download", progress });
    const read: ReadFile = (path) => download(options.root, path, report);
    const models = new Models(read, loadResources, () => openEncoder(options, report));
    const jobs = new JobQueue();
    const analyses = new Analyses(models, jobs, (windows) => emit({ kind: "windows", windows }));

    const score = (document: GoldDocument, id: ModelId, startFrom: StartFrom) =>
      jobs.later(async () => {
        const { resources, model } = models.get(id);
        return scoreDocument(document, resources.parse, (gold, trees) =>
          annotate(gold, trees, startFrom, resources, model, () => jobs.letUrgentPass()),
        );
      });

    return {
      ...positionsApi(models),
      ...weightsApi(models, jobs),

      load: (id: ModelId, stored?: Uint8Array) => models.load(id, stored),
      unload: (id: ModelId) => models.unload(id),

      parse: async (outline: Outline) => documentOf((await models.resources()).parse(outline)),

      readingsOf: async (spelling: string) => (await models.resources()).dictionary.readingsOf(spelling),

      setOnScreen: (id: ModelId, outline: Outline) => analyses.setOnScreen(id, outline),

      async analyze(id: ModelId, outline: Outline): Promise<Answers> {
        const analysis = await analyses.of(id, outline);
        return { document: analysis.document, predictions: withRunnersUp(analysis), salience: analysis.salience };
      },

      /** For a page that is not in sight. */
      answer: (id: ModelId, outline: Outline): Promise<Predicted> =>
        jobs.later(async () => {
          const { resources, model } = models.get(id);
          const { document, predictions } = await analyze(outline, resources, model, () => jobs.letUrgentPass());
          return { document, predictions };
        }),

      async slotRows(doc: Doc, predictions: Predicted["predictions"]) {
        const { parse } = await models.resources();
        return jobs.later(async () => slotRowsOf(doc, parse, predictions));
      },

      inspect: async (id: ModelId, outline: Outline, question: Question) =>
        inspect(await analyses.of(id, outline), question),

      /** Stops once `onProgress` answers false. */
      async evidence(
        id: ModelId,
        outline: Outline,
        match: MatchInSlot,
        onProgress: (passes: Windows) => Promise<boolean>,
      ) {
        const analysis = await analyses.of(id, outline);
        return jobs.now(() =>
          encoderEvidence(analysis, models.get(id).model, match, async (done, total) => {
            if (!(await onProgress({ done, total }))) throw cancellation();
            await jobs.letUrgentPass();
          }),
        );
      },

      score,

      /** A document that has just been edited is likely to be on screen, so it shares that analysis. */
      rescore(document: GoldDocument, id: ModelId, startFrom: StartFrom) {
        const { resources, model } = models.get(id);
        return scoreDocument(document, resources.parse, async (gold) =>
          annotationOf(await analyses.of(id, outlineOf(gold, startFrom)), model, gold.id),
        ).catch((error) => (isCancellation(error) ? score(document, id, startFrom) : Promise.reject(error)));
      },

      /** Scores another system's annotation of a document, if it has one. */
      async scoreImported(document: GoldDocument, answers: DocumentAnswers | undefined) {
        const { parse } = await models.resources();
        return jobs.later(() =>
          scoreDocument(document, parse, async (gold) => answers && annotationFrom(gold, answers)),
        );
      },
    };
  };

export type AnalysisService = ReturnType<typeof analysisService>;
export type AnalysisApi = ReturnType<AnalysisService>;
