import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on the path. */
export const installedBrowser = (...names: string[]) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
