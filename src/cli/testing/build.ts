import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { TestProject } from "vitest/node";
import { DICTIONARY_FILE } from "../../core/syntax/dictionary-file.ts";
import { modelFileForTests } from "../../core/testing/frozen.ts";
import { TINY_ENCODER } from "../../core/testing/tiny-encoder.ts";
import { SHIPPED_DICTIONARY, SHIPPED_MODELS } from "../../node/shipped.ts";

/** Builds the command line from the current source, with frozen models and the tiny encoder, once for all its tests. */
export default function buildCommandLine(project: TestProject) {
  // A package of its own, inside the checkout so that it finds node_modules.
  mkdirSync("dist", { recursive: true });
  const root = mkdtempSync(resolve("dist/darega-"));
  const [build, models] = [join(root, "dist/cli"), join(root, "public/models")];
  const vite = "node_modules/vite/bin/vite.js";
  execFileSync(process.execPath, [vite, "build", "--ssr", "--logLevel=warn", "--outDir", build]);
  mkdirSync(models, { recursive: true });
  for (const file of readdirSync(SHIPPED_MODELS, { withFileTypes: true }).filter((each) => each.isFile())) {
    const shipped = readFileSync(join(SHIPPED_MODELS, file.name));
    writeFileSync(join(models, file.name), modelFileForTests(file.name, shipped));
  }
  cpSync(SHIPPED_DICTIONARY, join(root, "public", DICTIONARY_FILE));
  cpSync(TINY_ENCODER, models, { recursive: true });
  project.provide("commandLine", join(build, "darega.js"));
  return () => rmSync(root, { recursive: true, force: true });
}
