import { GROUP_NAMES } from "../../core/analysis/features/groups.ts";
import { JUDGE_NAMES, RECIPES, type Recipe } from "../../core/analysis/model/recipe.ts";
import type { Needs } from "../../core/experiment/size.ts";
import type { ModelId } from "../../core/resources.ts";
import { poolSize } from "../../worker/session/pool-size.ts";
import { downloadStem } from "../app/downloads.ts";
import { platform, worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { changesIn } from "../corpora/corpora.ts";
import { routeTo } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";
import { nameOfRun, showRuns } from "../runs/run-list.ts";
import type { Description } from "./descriptions.ts";
import { runJob } from "./job.ts";
import { keepModel, modelIds, nameOfModel } from "./stored.ts";

export function recipeOf({ judge, without, history, seed }: Route): Recipe {
  const recipe: Recipe = RECIPES[judge];
  const off = without?.split(",") ?? recipe.without;
  return {
    ...recipe,
    without: GROUP_NAMES.filter((name) => off.includes(name)),
    history: history ?? recipe.history,
    seed,
  };
}

/** The form, filled in as it was to train a model. `isWhole` is false if its starting model no longer exists. */
export function fieldsOf({ recipe: { judge, without, history, seed }, provenance }: Description) {
  const from = modelIds().find((id) => nameOfModel(id) === provenance?.from?.name);
  const onIf = (isOn: unknown) => (isOn ? ("on" as const) : ("off" as const));
  const heldOut = provenance && { curve: onIf(provenance.curve.length), folds: onIf(provenance.crossValidated) };
  const fields: Partial<Route> = {
    judge: JUDGE_NAMES[judge],
    from,
    without: without.join(),
    history,
    seed,
    ...heldOut,
  };
  return { fields, isWhole: from !== undefined || provenance?.from === undefined };
}

/** The model whose weights training goes on from. `paper` never has one, and `neural` always does. */
export const startOf = ({ judge, from }: Route) =>
  ({ default: from, paper: undefined, neural: from ?? "neural" })[judge];

export const needsOf = (route: Route): Needs => ({
  isOnward: startOf(route) !== undefined,
  holdsOut: route.curve === "on" || route.folds === "on",
});

/** `kwdlc-dev −salience`: the corpus, and how the recipe differs from `default`'s. */
export function suggestName(corpus: string, route: Route): string {
  const { without } = recipeOf(route);
  const usual: Recipe["without"] = RECIPES[route.judge].without;
  const changes = GROUP_NAMES.filter((group) => without.includes(group) !== usual.includes(group));
  return [
    downloadStem(corpus),
    ...(route.judge === "default" ? [] : [route.judge]),
    ...(startOf(route) ? ["onward"] : []),
    ...(changes.length > 2 ? ["ablated"] : changes.map((group) => `${without.includes(group) ? "−" : "+"}${group}`)),
  ].join(" ");
}

/** `title` is what the model will say that it was trained on. */
export async function train(name: string, corpus: Corpus, title: string, route: Route): Promise<void> {
  const from = startOf(route);
  const plan = {
    corpus: title,
    corrections: changesIn(corpus),
    recipe: recipeOf(route),
    drawsCurve: route.curve === "on",
    crossValidates: route.folds === "on",
  };
  const bytes = await runJob(name, corpus, async (trainer, report) => {
    const start = from ? { name: nameOfModel(from), bytes: await worker.modelBytes(from) } : undefined;
    return trainer.train(
      { root: platform.root, threads: poolSize(platform.machine, "slow").threads },
      plan,
      start,
      report,
    );
  });
  if (bytes) await keepModel(name, bytes);
}

/** Shows a model's run on the Errors screen, perhaps beside another's. The model in use stays as it is. */
export function showErrors(model: ModelId, other?: ModelId): void {
  const route = routeTo("errors");
  const runOf = (id: ModelId) => nameOfRun({ model: id, parse: route.parse });
  showRuns({ ...route, run: model === route.model ? undefined : runOf(model), against: other && runOf(other) });
}
