import { create } from "zustand";
import { downloadStem, saveFile } from "../app/downloads.ts";
import { failureText } from "../app/failures.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { downloadPatch } from "../corpora/exporting.ts";

/** The warning or failure of the last export, if it had one. */
export const useCorrections = create<{ readonly problem?: "unchanged" | { losses: number } | { failure: string } }>(
  () => ({}),
);

async function reportingProblem(
  run: () => Promise<ReturnType<typeof useCorrections.getState>["problem"]>,
): Promise<void> {
  useCorrections.setState({ problem: await run().catch((error) => ({ failure: failureText(error) })) });
}

export const exportPatch = (corpus: Corpus) =>
  reportingProblem(async () => {
    const { isEmpty, losses } = await downloadPatch(corpus);
    if (losses > 0) return { losses };
    return isEmpty ? "unchanged" : undefined;
  });

export const exportTable = (corpus: Corpus) =>
  reportingProblem(async () => {
    const table = await worker.correctionTable(corpus.serial);
    if (table === undefined) return "unchanged";
    saveFile(`${downloadStem(corpus.file)}-corrections.md`, new Blob([table], { type: "text/markdown" }));
    return undefined;
  });
