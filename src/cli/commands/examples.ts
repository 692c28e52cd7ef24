import { readFile } from "node:fs/promises";
import { parseGold } from "../../core/analysis/training/examples.ts";
import { encoderExamples } from "../../core/encoder/examples.ts";
import { createSubwordCutter } from "../../core/encoder/subwords.ts";
import { loadReaders } from "../../core/resources.ts";
import { siteFiles } from "../../node/shipped.ts";
import type { InputOptions } from "../inputs.ts";
import { print, showProgress } from "../output.ts";
import { parsePassages, readCorporaAndPassages } from "../training-data.ts";

export async function examples(inputs: readonly string[], options: InputOptions & { vocabulary: string }) {
  const cut = createSubwordCutter(JSON.parse(await readFile(options.vocabulary, "utf8")));
  const { documents, passages } = await readCorporaAndPassages(inputs, options);
  const { parse } = await loadReaders(siteFiles());
  for (const parsed of [...parseGold(documents, parse, showProgress()), ...parsePassages(passages, parse)]) {
    for (const { pairs, ...example } of encoderExamples(parsed, cut)) {
      await print(`${JSON.stringify({ ...example, pairs: Buffer.from(pairs).toString("base64") })}\n`);
    }
  }
}
