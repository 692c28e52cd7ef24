import { InputError } from "../../core/errors.ts";
import { splitLines } from "../../core/formats/lines.ts";
import { modelSource } from "../../core/formats/slots.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { type ModelOptions, openModel } from "../models.ts";
import { complain } from "../output.ts";
import { type Format, knpSourceOf, printDocuments } from "../writers.ts";

/** Output has one form however the input was saved: no byte order mark, no blank lines, and LF line ends. */
const tidy = (source: string) =>
  splitLines(source).reduce((all, { text }) => (text.trim() === "" ? all : `${all}${text}\n`), "");

export async function analyze(
  inputs: readonly string[],
  options: ModelOptions & InputOptions & { to?: Format },
): Promise<void> {
  const { answer, parse } = await openModel(options);
  async function* analysed() {
    let refused: string | undefined;
    for await (const entry of readInputs(inputs, options)) {
      const source = options.startFrom === "text" ? undefined : knpSourceOf(entry);
      try {
        yield { ...(await answer(entry)), source: source && tidy(source) };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // An error that applies to a whole file is reported once.
        if (error.reason !== refused) complain(error);
        refused = error.reason;
      }
    }
  }
  await printDocuments(analysed(), options.to ?? (process.stdout.isTTY ? "tree" : "knp"), {
    parse,
    annotator: modelSource(options.model),
  });
}
