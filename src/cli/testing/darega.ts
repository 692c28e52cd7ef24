import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll, beforeAll } from "vitest";

/** Builds the command line from the source as it stands, and runs it in a temporary folder. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), "darega-"));
  // It finds the shipped models from two folders down in the package.
  const build = resolve("dist", basename(folder));

  beforeAll(() => {
    const vite = "node_modules/vite/bin/vite.js";
    execFileSync(process.execPath, [vite, "build", "--ssr", "--logLevel=warn", "--outDir", build]);
  });
  afterAll(() => {
    for (const path of [folder, build]) rmSync(path, { recursive: true, force: true });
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
