import { skipToken, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import type { Label } from "../../storage/records.ts";
import type { RunId } from "../../worker/session/run.ts";
import { failureText } from "../app/failures.ts";
import { bundleOf, droppedFiles } from "../app/files.ts";
import { usePreferences } from "../app/preferences.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { openFiles } from "../corpora/opening.ts";
import { askToPersistOnce } from "../corpora/saving.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { showRuns } from "./run-list.ts";

export type Side = "run" | "against";

/** The file that is being read, or why the last was refused. */
export const useImport = create<{ readonly importing?: string; readonly failure?: string }>(() => ({}));

/** Stores another system's output, and shows it on one side. `orElse` takes files that may be a corpus instead. */
export async function importRun(corpus: Corpus, chosen: readonly File[], side: Side, orElse?: typeof openFiles) {
  if (chosen.length === 0) return;
  const { name, files } = bundleOf(chosen);
  useImport.setState({ importing: name }, true);
  const result = await worker
    .importRun(corpus.serial, name, files, usePreferences.getState().language)
    .catch((error) => ({ refusal: failureText(error), mayBeCorpus: false }));
  useImport.setState({}, true);
  if ("name" in result) {
    askToPersistOnce();
    if (useRoute.getState().file === corpus.file) showRuns({ [side]: result.name });
  } else if (orElse && result.mayBeCorpus) await orElse(chosen);
  else useImport.setState({ failure: result.refusal });
}

/** Files that hold answers to this corpus are a run, and any others are opened. */
export const importDropped = async (corpus: Corpus, transfer: DataTransfer) =>
  importRun(corpus, await droppedFiles(transfer), "run", openFiles);

function replaceInRoute(name: string, by: string | undefined): void {
  const { run, against, change } = useRoute.getState();
  const [ours, theirs] = [run, against].map((each) => (each === name ? by : each));
  amend({ run: ours, against: theirs, change: theirs === undefined ? undefined : change });
}

export async function renameRun(corpus: Corpus, { id, name }: Label, wanted: string): Promise<void> {
  replaceInRoute(name, await worker.renameRun(corpus.serial, id, wanted));
}

export function deleteRun(corpus: Corpus, { id, name }: Label): Promise<void> {
  replaceInRoute(name, undefined);
  return worker.deleteRun(corpus.serial, id);
}

const MOST_ROWS_LISTED = 1000;

/** What of a run is not scored. Undefined for a model's. */
export const useImportReport = (id: RunId) =>
  useQuery({
    queryKey: ["import report", id],
    queryFn: "imported" in id ? () => worker.importReport(id.corpus, id.imported, MOST_ROWS_LISTED) : skipToken,
  }).data;
