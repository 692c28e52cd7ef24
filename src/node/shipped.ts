import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { ReadFile } from "../core/resources.ts";
import { DICTIONARY_FILE } from "../core/syntax/dictionary-file.ts";

/** This file is two folders below the package's root, both as source and when built. */
const PACKAGE = join(fileURLToPath(import.meta.url), "../../..");
export const SHIPPED_MODELS = join(PACKAGE, "public/models");
export const SHIPPED_DICTIONARY = join(PACKAGE, "public", DICTIONARY_FILE);
export const SHIPPED_SITE = join(PACKAGE, "dist/app");

/** Reads what the site would serve. A model file that `folder` has is taken in place of the shipped one. */
export function siteFiles(folder = SHIPPED_MODELS): ReadFile {
  return (path) => {
    if (path === DICTIONARY_FILE) return readFile(SHIPPED_DICTIONARY);
    const [own, shipped] = [folder, SHIPPED_MODELS].map((each) => join(each, relative("models", path)));
    return readFile(existsSync(own) ? own : shipped);
  };
}
