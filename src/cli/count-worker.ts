import { parentPort } from "node:worker_threads";
import { Tally } from "../core/analysis/counts/tally.ts";
import type { Outline } from "../core/document/outline.ts";
import { loadReaders } from "../core/resources.ts";
import { siteFiles } from "../node/shipped.ts";

const { parse, resolve } = await loadReaders(siteFiles());

parentPort?.on("message", (outlines: readonly Outline[]) => {
  const tally = new Tally();
  for (const parsed of outlines.map(parse)) tally.addDocument(parsed, resolve(parsed));
  parentPort?.postMessage([...tally.lines()].join(""));
});
