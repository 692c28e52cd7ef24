import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, inject } from "vitest";

/** Runs the command line that build.ts has made, in a temporary folder. */
export function commandLine() {
  const folder = mkdtempSync(join(tmpdir(), "darega-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function darega(command: string, input?: Uint8Array) {
    const words = [inject("commandLine"), ...command.split(" ")];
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
