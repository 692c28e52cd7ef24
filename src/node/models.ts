import { readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { needsEncoder } from "../core/analysis/model/model.ts";
import { InputError } from "../core/errors.ts";
import { isShipped, loadModel, loadResources } from "../core/resources.ts";
import { openEncoder } from "./encoder.ts";
import { SHIPPED_MODELS, siteFiles } from "./shipped.ts";

/** A parser, a count table or an encoder that lies beside the model is used with it. */
export async function loadNamedModel(name: string, cores?: number) {
  const path = await modelPath(name);
  const read = siteFiles(dirname(path));
  const model = await loadModel(readFile, path);
  const encoder = needsEncoder(model) ? await openEncoder(read, cores) : undefined;
  return { model: { ...model, encoder }, resources: await loadResources(read) };
}

export async function modelPath(name: string): Promise<string> {
  if (isShipped(name)) return join(SHIPPED_MODELS, `${name}.model`);
  const found = await stat(name).catch(() => {
    throw new InputError(`There is no model ${name}. Give default, neural, paper, or a file from \`darega train\`.`);
  });
  return found.isDirectory() ? join(name, "default.model") : name;
}
