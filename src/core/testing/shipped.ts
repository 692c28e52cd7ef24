import { join } from "node:path";
import { readTrainingData } from "../../cli/inputs.ts";
import { SHIPPED_MODELS, siteFiles } from "../../node/shipped.ts";
import { loadModel, loadResources, modelFile } from "../resources.ts";

export const resources = await loadResources(siteFiles());

export const models = {
  default: await loadModel(siteFiles(), modelFile("default")),
  paper: await loadModel(siteFiles(), modelFile("paper")),
};

export const SAMPLE_FILE = join(SHIPPED_MODELS, "../sample.knp");
export const sample = await readTrainingData([SAMPLE_FILE], {});
