import { useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { downloadStem, saveFile } from "../app/downloads.ts";
import { failureText, failureTextIfAny } from "../app/failures.ts";
import { worker } from "../app/worker.ts";
import { type Corpus, presentCorpus } from "./corpora.ts";

export type Export = Awaited<ReturnType<typeof worker.exportOf>>;

interface Exporting {
  readonly corpus?: Corpus;
  readonly failure?: string;
  /** A patch was asked for, and only done marks differ. */
  readonly isUnchanged?: boolean;
}

/** The export dialog is open while this has a corpus. */
export const useExporting = create<Exporting>(() => ({}));

export const closeExport = () => useExporting.setState({}, true);

export function exportFiles(corpus = presentCorpus()): void {
  if (corpus) useExporting.setState({ corpus }, true);
}

/** Writes the corrected files, to show what they could not hold before any is downloaded. */
export function useExport({ serial }: Corpus) {
  const { data, error } = useQuery({ queryKey: ["export", serial], queryFn: () => worker.exportOf(serial), gcTime: 0 });
  return { prepared: data, failure: useExporting(({ failure }) => failure) ?? failureTextIfAny(error) };
}

export async function downloadFiles({ serial }: Corpus, which: "changed" | "all"): Promise<void> {
  try {
    const file = await worker.exportFile(serial, which);
    saveFile(file.name, file);
    closeExport();
  } catch (error) {
    useExporting.setState({ failure: failureText(error) });
  }
}

/** A patch that would be empty is not downloaded. */
export async function downloadPatch({ serial, file }: Corpus) {
  const { patch, losses } = await worker.patch(serial);
  if (patch.size > 0) saveFile(`${downloadStem(file)}.patch`, patch);
  return { isEmpty: patch.size === 0, losses };
}

export async function exportAsPatch(corpus: Corpus): Promise<void> {
  try {
    if ((await downloadPatch(corpus)).isEmpty) useExporting.setState({ isUnchanged: true });
    else closeExport();
  } catch (error) {
    useExporting.setState({ failure: failureText(error) });
  }
}
