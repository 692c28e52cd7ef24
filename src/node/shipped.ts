import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { ReadFile } from "../core/resources.ts";

export const KUROMOJI_DICTIONARY = join(createRequire(import.meta.url).resolve("kuromoji/package.json"), "../dict");

/** This file is two folders below the package's root, both as source and when built. */
const PACKAGE = join(fileURLToPath(import.meta.url), "../../..");
export const SHIPPED_MODELS = join(PACKAGE, "public/models");
export const SHIPPED_SITE = join(PACKAGE, "dist/app");

/** Reads what the site would serve. A model file that `folder` has is taken in place of the shipped one. */
export function siteFiles(folder = SHIPPED_MODELS): ReadFile {
  return (path) => {
    if (path.startsWith("dictionary/")) return readFile(join(KUROMOJI_DICTIONARY, `${basename(path, ".bin")}.dat.gz`));
    const [own, shipped] = [folder, SHIPPED_MODELS].map((each) => join(each, relative("models", path)));
    return readFile(existsSync(own) ? own : shipped);
  };
}
