import type { Annotator } from "../../core/evaluation/usage.ts";
import type { RunId } from "../../worker/session/run.ts";
import { type Corpus, modelRunId } from "../corpora/corpora.ts";
import { modelIds, useStoredModels } from "../models/stored.ts";
import { PARSES } from "../route/fields/corpus.ts";
import { NO_SLOT_DETAIL } from "../route/fields/document.ts";
import { modeOf } from "../route/fields/editing.ts";
import { useRoute, visit } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

/** A run that can be shown, or compared with. */
export interface NamedRun {
  /** What an address calls it: `paper/own` for a model's, and its own name for an imported one. */
  readonly name: string;
  readonly id: RunId;
  /** The model and the trees, unless the run was imported. */
  readonly made?: Pick<Route, "model" | "parse">;
}

export const nameOfRun = ({ model, parse }: Pick<Route, "model" | "parse">) => `${model}/${parse}`;

const modelRun = (corpus: Corpus, { model, parse }: Pick<Route, "model" | "parse">): NamedRun => ({
  name: nameOfRun({ model, parse }),
  id: modelRunId(corpus, { model, parse }),
  made: { model, parse },
});

/** Each model from either tree, and then those that were imported. */
export const runsOver = (corpus: Corpus): NamedRun[] => [
  ...modelIds().flatMap((model) => PARSES.map((parse) => modelRun(corpus, { model, parse }))),
  ...corpus.runs.map(({ id, name }) => ({ name, id: { corpus: corpus.serial, imported: id } })),
];

/** Whose arguments the Errors screen lists in place of errors. A corpus without gold has only the model's. */
export function annotatorOf(corpus: Corpus, { screen, list }: Route): Annotator | undefined {
  if (screen !== "errors") return undefined;
  return list !== "errors" ? list : corpus.annotated ? undefined : "model";
}

/** `missing` is a run that the route names and the corpus does not have. A blind annotator is shown no run's name. */
export function shownRuns(corpus: Corpus, route: Route): ShownRuns {
  const annotator = annotatorOf(corpus, route);
  if (annotator) return { run: { ...modelRun(corpus, route), id: { ...modelRunId(corpus, route), annotator } } };
  const asked = modeOf(route) === "blind" ? undefined : route;
  const named = (name?: string) => runsOver(corpus).find((run) => run.name === name);
  const run = named(asked?.run) ?? modelRun(corpus, route);
  const missing = [asked?.run, asked?.against].find((name) => name !== undefined && !named(name));
  return { run, against: asked?.against === run.name ? undefined : named(asked?.against), missing };
}

export interface ShownRuns {
  readonly run: NamedRun;
  readonly against?: NamedRun;
  readonly missing?: string;
}

export function useShownRuns(corpus: Corpus): ShownRuns {
  useStoredModels();
  return shownRuns(corpus, useRoute());
}

/** Also clears the filters that may not apply to the new runs. */
export function showRuns(change: Partial<Pick<Route, "run" | "against" | "model" | "parse">>): void {
  const route = { ...useRoute.getState(), ...change };
  const against = route.against === (route.run ?? nameOfRun(route)) ? undefined : route.against;
  const isNewImport = route.run !== undefined && route.run !== useRoute.getState().run;
  visit({
    ...change,
    ...(isNewImport && { confidence: undefined }),
    ...(route.screen === "corpus" && NO_SLOT_DETAIL),
    against,
    change: against === undefined ? undefined : route.change,
    row: undefined,
  });
}
