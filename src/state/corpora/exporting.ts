import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import { worker } from "../../worker/client.ts";
import { saveFile } from "../app/files.ts";
import { type Corpus, presentCorpus } from "./corpora.ts";

export type Export = Awaited<ReturnType<typeof worker.exportOf>>;

interface Exporting {
  readonly corpus?: Corpus;
  readonly prepared?: Export;
  readonly failure?: string;
}

/** The export dialog is open while this has a corpus. */
export const useExporting = create<Exporting>(() => ({}));

export const closeExport = () => useExporting.setState({}, true);

/** Writes the corrected files, and shows what they could not hold before any is downloaded. */
export async function exportFiles(corpus = presentCorpus()): Promise<void> {
  if (!corpus) return;
  useExporting.setState({ corpus }, true);
  const outcome = await worker.exportOf(corpus.serial).then(
    (prepared) => ({ prepared }),
    (error) => ({ failure: messageOf(error) }),
  );
  if (useExporting.getState().corpus === corpus) useExporting.setState(outcome);
}

export async function downloadFiles({ serial }: Corpus, which: "changed" | "all"): Promise<void> {
  try {
    const file = await worker.exportFile(serial, which);
    saveFile(file.name, file);
    closeExport();
  } catch (error) {
    useExporting.setState({ failure: messageOf(error) });
  }
}
