import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { writeDictionary } from "../core/syntax/dictionary-file.ts";
import { replaceFile } from "../node/replace-file.ts";
import { SHIPPED_DICTIONARY } from "../node/shipped.ts";
import { compileDictionary } from "./compile.ts";
import { KUROMOJI_DICTIONARY, readIpadic } from "./ipadic.ts";

const CODE = ["build.ts", "compile.ts", "ipadic.ts", "../core/kana.ts", "../core/syntax/dictionary-file.ts"];
const SOURCES = [KUROMOJI_DICTIONARY, ...CODE.map((file) => fileURLToPath(new URL(file, import.meta.url)))];

const modified = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;

/** Compiles the dictionary, unless it is newer than all that it is made from. */
export function buildDictionary(): void {
  if (SOURCES.every((source) => modified(source) < modified(SHIPPED_DICTIONARY))) return;
  const folder = dirname(SHIPPED_DICTIONARY);
  mkdirSync(folder, { recursive: true });
  // IPADIC's terms ask that its notice go with every copy.
  copyFileSync(join(KUROMOJI_DICTIONARY, "../NOTICE.md"), join(folder, "NOTICE.md"));
  replaceFile(SHIPPED_DICTIONARY, gzipSync(Buffer.concat(writeDictionary(compileDictionary(readIpadic())))));
}
