import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeCounts } from "../../core/analysis/counts/file.ts";
import { type Pruning, prune } from "../../core/analysis/counts/prune.ts";
import { Tally } from "../../core/analysis/counts/tally.ts";
import { InputError } from "../../core/errors.ts";
import { openText } from "../../core/formats/lines.ts";
import { openFiles } from "../../node/files.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { print } from "../output.ts";

export async function merge(inputs: readonly string[], options: Pruning & { out?: string }): Promise<void> {
  if (options.out === undefined && process.stdout.isTTY)
    throw new InputError("A table is binary. Name a file for it with --out.");
  const tally = new Tally();
  const files = inputs.length > 0 ? (await Promise.all(inputs.map(filesOf))).flat() : ["-"];
  for await (const { parts } of openFiles(files)) {
    for (const { name, bytes } of parts) {
      for await (const lines of (await openText(name, bytes)).batches) {
        for (const { text, number } of lines) if (text.trim() !== "") tally.addLine(text, { file: name, line: number });
      }
    }
  }
  const counts = prune(tally, options);
  const table = writeCounts(counts);
  if (options.out === undefined) await print(table);
  else replaceFile(options.out, table);
  const { positions, nouns, fillers, chains } = counts;
  console.error(
    `Kept ${positions.length} positions, ${nouns.length} nouns, ${fillers.counts.length} triples and ${chains.counts.length} ` +
      `pairs, of ${tally.size} counts, in ${(table.length / 1e6).toFixed(1)} MB.`,
  );
}

/** Spark writes a folder of parts, with `_SUCCESS` and hidden checksums beside them. */
async function filesOf(input: string): Promise<string[]> {
  if (input === "-" || !(await stat(input)).isDirectory()) return [input];
  return (await readdir(input)).filter((name) => !/^[._]/.test(name)).map((name) => join(input, name));
}
