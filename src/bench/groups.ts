import { print, showProgress, signed, table } from "../cli/output.ts";
import type { Group } from "../core/analysis/features/groups.ts";
import { type Model, readModel, writeModel } from "../core/analysis/model/model.ts";
import { RECIPES, type Recipe } from "../core/analysis/model/recipe.ts";
import { type ParsedGold, parseGold } from "../core/analysis/training/examples.ts";
import { trainModel } from "../core/analysis/training/train.ts";
import { findArguments } from "../core/analyzer.ts";
import { annotationOf } from "../core/evaluation/annotate.ts";
import { pairedBootstrap } from "../core/evaluation/bootstrap.ts";
import { findingsOf } from "../core/evaluation/findings.ts";
import { countsOf } from "../core/evaluation/scores.ts";
import { seeded } from "../core/learning/random.ts";
import { loadResources } from "../core/resources.ts";
import { siteFiles } from "../node/shipped.ts";
import { DEV, readSplits, TRAIN } from "./corpora.ts";

/** The last row drops nothing and changes only the seed, which shows how large a difference chance gives. */
const ABLATIONS: readonly (readonly Group[])[] = [
  ["fit"],
  ["style"],
  ["sharing"],
  ["salience"],
  ["chainLength", "used"],
  ["simCoref", "simReference", "simGeneral"],
  ["copula"],
  ["lightVerb"],
  ["sense"],
  [],
];

const progress = showProgress();
const resources = await loadResources(siteFiles());
const read = async (names: readonly string[]) => parseGold(await readSplits(names), resources.parse, progress);
const splits = await Promise.all(DEV.map((name) => read([name])));

/** By split, then by document. */
const runsOf = (model: Model) =>
  splits.map((parsedGold) =>
    parsedGold.map(({ document, parse }: ParsedGold) =>
      findingsOf(document, parse, annotationOf(findArguments({ parse }, resources, model), model, document.id)),
    ),
  );

const training = await read(TRAIN);

function runsWith(changes: Partial<Recipe>) {
  const recipe = { ...RECIPES.default, ...changes };
  const data = trainModel(training, recipe, { knowledge: resources.knowledge, progress, isTrial: true });
  // Through a file, so that its weights are rounded as the shipped ones are.
  return runsOf(readModel("trial", writeModel(data)));
}

const whole = runsWith({});
const rows = ABLATIONS.map((without) => {
  const changes = runsWith(without.length > 0 ? { without } : { seed: 2 }).map((run, split) => {
    const [ours, theirs] = [run, whole[split]].map((documents) => documents.map((each) => countsOf(each)));
    const { gain, low, high } = pairedBootstrap(ours, theirs, seeded(1));
    return `${signed(gain)} [${signed(low)}, ${signed(high)}]`;
  });
  return [without.join(", ") || "nothing, with another seed", ...changes];
});
await print(table([["Change in F1 without", ...DEV], ...rows]));
