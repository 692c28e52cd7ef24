import { splitLines } from "../../core/formats/lines.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { type ModelOptions, openModel } from "../models.ts";
import { type Format, printDocuments } from "../writers.ts";

/** Output is one dialect, however the input was saved: no byte order mark or blank line, and LF after every line. */
const tidy = (source: string) =>
  splitLines(source).reduce((all, { text }) => (text.trim() === "" ? all : `${all}${text}\n`), "");

export async function analyze(
  inputs: readonly string[],
  options: ModelOptions & InputOptions & { to?: Format },
): Promise<void> {
  const { run } = await openModel(options);
  async function* analysed() {
    for await (const entry of readInputs(inputs, options)) {
      const keepsLines = entry.format === "knp" && options.startFrom !== "text";
      yield { document: run(entry).document, source: keepsLines ? tidy(entry.source) : undefined };
    }
  }
  await printDocuments(analysed(), options.to ?? (process.stdout.isTTY ? "tree" : "knp"));
}
