import { proxy } from "comlink";
import { create } from "zustand";
import { isCancellation } from "../../worker/cancellation.ts";
import { downloadStem, saveFile } from "../app/downloads.ts";
import { failureText } from "../app/failures.ts";
import { worker } from "../app/worker.ts";
import { nameOfModel } from "../models/stored.ts";
import { useRoute } from "../route/navigation.ts";
import { type Corpus, modelRunId } from "./corpora.ts";
import { closeExport, useExporting } from "./exporting.ts";

/** How many pages the model has answered for an export, while it is at work. */
export const useAnswering = create<{ readonly progress?: { done: number; all: number } }>(() => ({}));

/** Closing the dialog cancels it. */
async function download(name: string, write: (isWanted: () => boolean) => Promise<Blob>): Promise<void> {
  let wanted = true;
  const unsubscribe = useExporting.subscribe(({ corpus }) => {
    wanted &&= corpus !== undefined;
  });
  useAnswering.setState({ progress: { done: 0, all: 1 } });
  try {
    const file = await write(() => wanted);
    if (!wanted) return;
    saveFile(name, file);
    closeExport();
  } catch (error) {
    if (!isCancellation(error)) useExporting.setState({ failure: failureText(error) });
  } finally {
    unsubscribe();
    useAnswering.setState({ progress: undefined });
  }
}

export function downloadAnswers(corpus: Corpus, format: "knp" | "slots"): Promise<void> {
  const run = modelRunId(corpus, useRoute.getState());
  const model = nameOfModel(run.model);
  const name = `${downloadStem(corpus.file)}.model-${model}.${format === "knp" ? "knp" : "slots.csv"}`;
  return download(name, (isWanted) => {
    function onPages(done: number, all: number) {
      useAnswering.setState({ progress: { done, all } });
      return isWanted();
    }
    return worker.modelAnswers(run, model, format, proxy(onPages));
  });
}

export const downloadAnnotatedSlots = ({ serial, file }: Corpus) =>
  download(`${downloadStem(file)}.slots.csv`, () => worker.annotatedSlots(serial));
