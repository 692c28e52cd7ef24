import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import type { ReadFile } from "../core/resources.ts";

const require = createRequire(import.meta.url);

/** This file lies two folders down both as source and when built. */
export const SHIPPED_MODELS = join(import.meta.dirname, "../../public/models");

/** Reads what the site would serve. A model file that `folder` has is taken in place of the shipped one. */
export function siteFiles(folder = SHIPPED_MODELS): ReadFile {
  return (path) => {
    if (path.startsWith("dictionary/"))
      return readFile(require.resolve(`kuromoji/dict/${basename(path, ".bin")}.dat.gz`));
    const own = join(folder, basename(path));
    return readFile(existsSync(own) ? own : join(SHIPPED_MODELS, basename(path)));
  };
}
