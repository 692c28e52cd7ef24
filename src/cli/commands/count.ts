import { stat } from "node:fs/promises";
import { sum } from "d3-array";
import { Tally } from "../../core/analysis/counts/tally.ts";
import type { Outline } from "../../core/document/outline.ts";
import { outlineOfEntry } from "../../core/formats/read.ts";
import { loadReaders } from "../../core/resources.ts";
import { entriesOf, listFiles, openFiles } from "../../node/files.ts";
import { siteFiles } from "../../node/shipped.ts";
import { print, showProgress } from "../output.ts";
import { forEachResult } from "../threads.ts";

/** A longer document is counted in parts, so that a file without blank lines still streams. */
const MOST_LINES = 200;
/** A thread counts one batch at a time, which bounds memory. */
const BATCH_SENTENCES = 4000;

export async function count(inputs: readonly string[], { jobs }: { jobs: number }): Promise<void> {
  const batches = readBatches(await listFiles(inputs));
  const { work } = await openCounting();
  const sentencesIn = (batch: readonly Outline[]) => sum(batch, ({ sentences }) => sentences.length);
  await forEachResult(batches, { command: "count", jobs, work, sentencesIn }, print);
}

export async function openCounting() {
  const { parse, resolve } = await loadReaders(siteFiles());
  async function work(batch: readonly Outline[]): Promise<string> {
    const tally = new Tally();
    for (const parsed of batch.map(parse)) tally.addDocument(parsed, resolve(parsed));
    return [...tally.lines()].join("");
  }
  return { work };
}

async function* readBatches(paths: readonly string[]): AsyncGenerator<Outline[]> {
  const sizes = await Promise.all(paths.map(async (path) => (path === "-" ? Number.NaN : (await stat(path)).size)));
  const total = sizes.reduce((all, size) => all + size, 0);
  const progress = showProgress();
  let read = 0;
  let sentences = 0;
  let batch: Outline[] = [];
  let due = BATCH_SENTENCES;
  for await (const file of openFiles(paths, { onRead: (size) => (read += size) })) {
    for await (const entry of entriesOf(file, { mostLines: MOST_LINES })) {
      const outline = outlineOfEntry(entry, "text");
      batch.push(outline);
      sentences += outline.sentences.length;
      if (sentences < due) continue;
      // The size of standard input is unknown, so it has no progress bar.
      if (Number.isNaN(total)) console.error(`${sentences} sentences read`);
      else progress("Counting", Math.min(read, total - 1), total);
      yield batch;
      batch = [];
      due = sentences + BATCH_SENTENCES;
    }
  }
  if (!Number.isNaN(total)) progress("Counting", total, total);
  if (batch.length > 0) yield batch;
  console.error(`${sentences} sentences in all.`);
}
