import { create } from "zustand";
import { messageOf } from "../../core/errors.ts";
import type { RunId } from "../../worker/session/run.ts";
import { bundleOf } from "../app/files.ts";
import { usePreferences } from "../app/preferences.ts";
import { worker } from "../app/worker.ts";
import { type Corpus, settingOf } from "../corpora/corpora.ts";
import { modelIds, useStoredModels } from "../models/stored.ts";
import { PARSES } from "../route/fields/corpus.ts";
import { useRoute, visit } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

export type Unpaired = Awaited<ReturnType<typeof worker.importRun>>[number];

/** A run that can be shown, or compared with. */
export interface NamedRun {
  /** What an address calls it: `paper/own` for a model's, and a file's name for an imported one. */
  readonly name: string;
  readonly id: RunId;
  /** The model and the trees, unless the run was imported. */
  readonly made?: Pick<Route, "model" | "parse">;
  readonly hasStages: boolean;
  readonly unpaired?: readonly Unpaired[];
}

interface ImportedRuns {
  readonly runs: readonly NamedRun[];
  /** The file that is being read, or why the last was refused. */
  readonly importing?: string;
  readonly failure?: string;
}

export const useImportedRuns = create<ImportedRuns>(() => ({ runs: [] }));

export const nameOfRun = ({ model, parse }: Pick<Route, "model" | "parse">) => `${model}/${parse}`;

const modelRun = (corpus: Corpus, { model, parse }: Pick<Route, "model" | "parse">): NamedRun => ({
  name: nameOfRun({ model, parse }),
  id: settingOf(corpus, { model, parse }),
  made: { model, parse },
  hasStages: true,
});

/** Each model from either tree, and then those that were imported. */
export const runsOver = (corpus: Corpus): NamedRun[] => [
  ...modelIds().flatMap((model) => PARSES.map((parse) => modelRun(corpus, { model, parse }))),
  ...useImportedRuns.getState().runs.filter(({ id }) => id.corpus === corpus.serial),
];

/** `missing` is a run that the route names and this tab does not have. */
export function shownRuns(corpus: Corpus, route: Pick<Route, "model" | "parse" | "run" | "against">) {
  const named = (name?: string) => runsOver(corpus).find((run) => run.name === name);
  const run = named(route.run) ?? modelRun(corpus, route);
  const missing = [route.run, route.against].find((name) => name !== undefined && !named(name));
  return { run, against: route.against === run.name ? undefined : named(route.against), missing };
}

/** Draws a component again when `runsOver` has another answer. */
export function useRunLists(): void {
  useStoredModels();
  useImportedRuns((imported) => imported.runs);
}

export function useShownRuns(corpus: Corpus) {
  useRunLists();
  return shownRuns(corpus, useRoute());
}

/** Lists a run that the worker has been given. It replaces an earlier one of the same name and corpus. */
function listRun(run: NamedRun): void {
  const differs = ({ name, id }: NamedRun) => name !== run.name || id.corpus !== run.id.corpus;
  useImportedRuns.setState(({ runs }) => ({ runs: [...runs.filter(differs), run] }));
}

let serials = 0;

/** Reads another system's output, and shows it as the run or as what the run is compared with. */
export async function importRun(corpus: Corpus, chosen: readonly File[], as: "run" | "against"): Promise<void> {
  if (chosen.length === 0) return;
  const { name, files } = bundleOf(chosen);
  const id = { corpus: corpus.serial, imported: ++serials };
  useImportedRuns.setState({ importing: name, failure: undefined });
  try {
    listRun({
      name,
      id,
      hasStages: false,
      unpaired: await worker.importRun(id.corpus, id.imported, files, usePreferences.getState().language),
    });
    const { screen, file } = useRoute.getState();
    if (screen === "errors" && file === corpus.file) showRuns({ [as]: name });
  } catch (error) {
    useImportedRuns.setState({ failure: messageOf(error) });
  }
  useImportedRuns.setState({ importing: undefined });
}

/** Also clears the filters that may not apply to the new runs. */
export function showRuns(change: Partial<Pick<Route, "run" | "against" | "model" | "parse">>): void {
  const { run, against, change: changed, cause, confidence } = { ...useRoute.getState(), ...change };
  const staged = run === undefined ? { cause, confidence } : { cause: undefined, confidence: undefined };
  visit({ ...change, ...staged, change: against === undefined ? undefined : changed, row: undefined });
}
