import { proxy } from "comlink";
import { outlineOfPage, pagesOf } from "../../core/document/pages.ts";
import { readText } from "../../core/formats/text.ts";
import type { Question } from "../../core/inspection/inspection.ts";
import { overlayOf } from "../../core/inspection/overlay.ts";
import type { ModelId } from "../../core/resources.ts";
import type { Windows } from "../analysis/analyses.ts";
import type { MatchInSlot } from "../analysis/service.ts";
import type { Setting } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { type Mode, overlayFor } from "../session/worksheet.ts";

/** What to analyse, and how. */
export type ViewSource =
  | { readonly model: ModelId; readonly text: string }
  | (Setting & { readonly index: number; readonly page: number; readonly revision: number; readonly mode: Mode });

function outlineFor(session: Session, source: ViewSource) {
  if ("text" in source) return readText("text", source.text);
  const doc = session.corpus(source.corpus).current(source.index);
  return outlineOfPage(doc, pagesOf(doc.sentences.length)[source.page], source.startFrom);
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
    const [{ model }, outline] = [source, outlineFor(session, source)];
    const answers = await session.pool(model).onFirst((analysis) => analysis.analyze(model, outline), model);
    if ("text" in source) return overlayOf(answers, undefined, "text");
    return overlayFor(session.corpus(source.corpus), source, answers);
  },

  inspect(source: ViewSource, question: Question) {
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
