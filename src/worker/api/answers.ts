import { sum } from "d3-array";
import type { Predicted } from "../../core/by-pages.ts";
import { pagesOf } from "../../core/document/pages.ts";
import { writeAnswers } from "../../core/formats/knp/write.ts";
import { FILE_SOURCE, modelSource, slotsFile, writeSlots } from "../../core/formats/slots.ts";
import { cancellation } from "../cancellation.ts";
import { answersOf } from "../session/answers.ts";
import type { ModelRunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";

/** Is told how many of a corpus's pages have been answered, and answers whether to go on. */
type OnPages = (done: number, all: number) => boolean | Promise<boolean>;

/** Exports a model's answers, or the table of slots, for a whole corpus. `name` is what the user calls the model. */
export function answersApi(session: Session) {
  const documentsOf = (serial: number) => {
    const corpus = session.corpus(serial);
    return corpus.ids.map((_, index) => corpus.current(index));
  };
  const slotsOf = async ({ document, predictions }: Predicted, source: string) =>
    writeSlots(await session.pool().onAny((analysis) => analysis.slotRows(document, predictions)), source);

  return {
    async modelAnswers(run: ModelRunId, name: string, format: "knp" | "slots", onPages: OnPages): Promise<Blob> {
      const documents = documentsOf(run.corpus);
      const all = sum(documents, ({ sentences }) => pagesOf(sentences.length).length);
      let done = 0;
      async function beforePage() {
        if (!(await onPages(done++, all))) throw cancellation();
      }
      const parts: string[] = [];
      for (const doc of documents) {
        const predicted = await answersOf(session.pool(run.model), doc, run, beforePage);
        parts.push(
          format === "knp" ? writeAnswers(predicted.document, name) : await slotsOf(predicted, modelSource(name)),
        );
      }
      return format === "knp" ? new Blob(parts) : new Blob(slotsFile(parts));
    },

    async annotatedSlots(serial: number): Promise<Blob> {
      const parts: string[] = [];
      for (const document of documentsOf(serial)) parts.push(await slotsOf({ document, predictions: [] }, FILE_SOURCE));
      return new Blob(slotsFile(parts));
    },
  };
}
