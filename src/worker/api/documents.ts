import { proxy } from "comlink";
import { outlineOfPage, pagesOf } from "../../core/document/pages.ts";
import { readText } from "../../core/formats/text.ts";
import { answersIn } from "../../core/inspection/excerpt.ts";
import type { Inspection, Question } from "../../core/inspection/inspection.ts";
import { overlayOf } from "../../core/inspection/overlay.ts";
import { importedAnswers, withOtherRun } from "../../core/inspection/runs.ts";
import type { ModelId } from "../../core/resources.ts";
import type { Windows } from "../analysis/analyses.ts";
import type { MatchInSlot } from "../analysis/service.ts";
import { importedRun } from "../session/imported.ts";
import type { ModelRunId, RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { type Mode, overlayFor } from "../session/worksheet.ts";

/** What to analyse, and how. */
export type ViewSource = { readonly model: ModelId; readonly text: string } | CorpusSource;

interface CorpusSource extends ModelRunId {
  readonly index: number;
  readonly page: number;
  readonly revision: number;
  readonly mode: Mode;
  /** The id of a run that is shown in place of the model's. */
  readonly imported?: string;
  readonly against?: RunId;
  /** Has a cross-validated model answer with its own weights, and not with a fold's. */
  readonly isWhole?: boolean;
}

function outlineFor(session: Session, source: ViewSource) {
  if ("text" in source) return readText("text", source.text);
  const doc = session.corpus(source.corpus).current(source.index);
  // A fold answers only a document whose id the model was trained on.
  const id = source.isWhole ? "" : doc.id;
  return outlineOfPage({ ...doc, id }, pagesOf(doc.sentences.length)[source.page], source.startFrom);
}

function analyze(session: Session, source: ViewSource) {
  const [{ model }, outline] = [source, outlineFor(session, source)];
  return session.pool(model).onFirst((analysis) => analysis.analyze(model, outline), model);
}

async function overlayOfRun(session: Session, source: CorpusSource) {
  const corpus = session.corpus(source.corpus);
  if (source.imported === undefined) {
    const answers = await analyze(session, source);
    return overlayFor(corpus, source, (excerpt) => answersIn(excerpt, answers));
  }
  const given = importedRun(corpus.journal, source.imported).documents.get(corpus.ids[source.index]);
  return overlayFor(corpus, { ...source, startFrom: "trees" }, (excerpt) => importedAnswers(excerpt, given));
}

/** The document on screen. It always goes to a pool's first worker, which keeps its analysis. */
export const documentsApi = (session: Session) => ({
  /** Lets a slow model drop what it is reading for an earlier view. */
  async setOnScreen(source: ViewSource) {
    const { model } = source;
    if (session.speedOf(model) === "fast") return;
    const outline = outlineFor(session, source);
    await session.pool(model).onFirst((analysis) => analysis.setOnScreen(model, outline), model);
  },

  async overlay(source: ViewSource) {
    if ("text" in source) return overlayOf(await analyze(session, source), undefined, "text");
    const ours = await overlayOfRun(session, source);
    if (!source.against || ours.isUnscored) return ours;
    return withOtherRun(ours, await overlayOfRun(session, { ...source, imported: undefined, ...source.against }));
  },

  async inspect(source: ViewSource, question: Question): Promise<Inspection> {
    if ("corpus" in source && source.imported !== undefined) return "imported";
    const [{ model }, outline] = [source, outlineFor(session, source)];
    return session.pool(model).onFirst((analysis) => analysis.inspect(model, outline, question), model);
  },

  /** `onProgress` answers whether to go on. */
  evidence(source: ViewSource, match: MatchInSlot, onProgress: (passes: Windows) => boolean) {
    const [{ model }, outline] = [source, outlineFor(session, source)];
    const passOn = proxy(async (passes: Windows) => onProgress(passes));
    return session.pool(model).onFirst((analysis) => analysis.evidence(model, outline, match, passOn), model);
  },
});
