import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Files that release 8c9081f wrote, from invented text. Never make them again. */
export const releasedPath = (name = "") => fileURLToPath(new URL(`8c9081f/${name}`, import.meta.url));
export const releasedBytes = (name: string) => new Uint8Array(readFileSync(releasedPath(name)));
export const releasedText = (name: string) => readFileSync(releasedPath(name), "utf8");
