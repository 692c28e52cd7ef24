import { chmodSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

/** Writes a file whole or not at all. A device or a pipe, such as /dev/stdout, is written to as it is. */
export function replaceFile(path: string, data: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    writeFileSync(path, data);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, data, { flush: true });
    if (old) chmodSync(partial, old.mode);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw Object.assign(error as Error, { path });
  }
}
