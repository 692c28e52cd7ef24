import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { DICTIONARY_FILE } from "../../core/syntax/dictionary-file.ts";
import { modelFileForTests } from "../../core/testing/frozen.ts";
import { TINY_ENCODER } from "../../core/testing/tiny-encoder.ts";
import { SHIPPED_DICTIONARY, SHIPPED_MODELS } from "../../node/shipped.ts";

/** Builds the command line from the current source, with frozen models and the tiny encoder, and runs it in a temporary folder. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), "darega-"));
  // A package of its own, inside the checkout so that it finds node_modules.
  const root = resolve("dist", basename(folder));
  const [build, models] = [join(root, "dist/cli"), join(root, "public/models")];

  beforeAll(() => {
    const vite = "node_modules/vite/bin/vite.js";
    execFileSync(process.execPath, [vite, "build", "--ssr", "--logLevel=warn", "--outDir", build]);
    mkdirSync(models, { recursive: true });
    for (const file of readdirSync(SHIPPED_MODELS, { withFileTypes: true }).filter((each) => each.isFile())) {
      const shipped = readFileSync(join(SHIPPED_MODELS, file.name));
      writeFileSync(join(models, file.name), modelFileForTests(file.name, shipped));
    }
    cpSync(SHIPPED_DICTIONARY, join(root, "public", DICTIONARY_FILE));
    cpSync(TINY_ENCODER, models, { recursive: true });
  });
  afterAll(() => {
    for (const path of [folder, root]) rmSync(path, { recursive: true, force: true });
  });

  function darega(command: string, input?: Uint8Array) {
    const words = [join(build, "darega.js"), ...command.split(" ")];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, input, maxBuffer: 2 ** 26 });
    return {
      status,
      bytes: new Uint8Array(stdout),
      output: stdout.toString(),
      errors: stderr.toString().split("\n").filter(Boolean),
    };
  }
  return { folder, darega };
}
