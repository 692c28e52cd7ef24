import { readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { isShipped, loadModel, loadResources } from "../core/resources.ts";
import { SHIPPED_MODELS, siteFiles } from "./shipped.ts";

/** A parser or a count table that lies beside the model is used with it. */
export async function loadNamedModel(name: string) {
  const path = await modelPath(name);
  return { model: await loadModel(readFile, path), resources: await loadResources(siteFiles(dirname(path))) };
}

export async function modelPath(name: string): Promise<string> {
  if (isShipped(name)) return join(SHIPPED_MODELS, `${name}.model`);
  const found = await stat(name).catch(() => {
    throw new InputError(`There is no model ${name}. Give default, paper, or a file from \`darega train\`.`);
  });
  return found.isDirectory() ? join(name, "default.model") : name;
}
