import { InputError } from "../../core/errors.ts";
import { splitLines } from "../../core/formats/lines.ts";
import type { Entry } from "../../core/formats/read.ts";
import { modelSource } from "../../core/formats/slots.ts";
import { type InputOptions, readInputs } from "../inputs.ts";
import { type ModelOptions, openModel } from "../models.ts";
import { complain } from "../output.ts";
import { forEachResult } from "../threads.ts";
import { type Format, knpSourceOf, printDocuments, writeDocument } from "../writers.ts";

/** Output has one form however the input was saved: no byte order mark, no blank lines, and LF line ends. */
const tidy = (source: string) =>
  splitLines(source).reduce((all, { text }) => (text.trim() === "" ? all : `${all}${text}\n`), "");

export async function analyze(
  inputs: readonly string[],
  given: ModelOptions & InputOptions & { to?: Format; jobs: number },
): Promise<void> {
  const options = { ...given, to: given.to ?? (process.stdout.isTTY ? "tree" : "knp") };
  const { work, hasOwnThreads } = await openAnalysis(options);
  const sentencesIn = (entry: Entry) => (entry.format === "text" ? entry.outline : entry.document).sentences.length;
  const task = { command: "analyze", options, jobs: hasOwnThreads ? 1 : options.jobs, work, sentencesIn } as const;
  let refused: string | undefined;
  await printDocuments(options.to, (printOne) =>
    forEachResult(readInputs(inputs, options), task, async ({ text, refusal }) => {
      if (!refusal) return printOne(text);
      // An error that applies to a whole file is reported once.
      if (refusal.reason !== refused) complain(new InputError(refusal.reason, refusal.place));
      refused = refusal.reason;
    }),
  );
}

export async function openAnalysis(options: ModelOptions & { to: Format }) {
  const { answer, parse, hasOwnThreads } = await openModel(options);
  const setting = { parse, annotator: modelSource(options.model) };
  async function work(entry: Entry): Promise<{ text?: string; refusal?: Pick<InputError, "reason" | "place"> }> {
    const source = options.startFrom === "text" ? undefined : knpSourceOf(entry);
    try {
      return { text: writeDocument({ ...(await answer(entry)), source: source && tidy(source) }, options.to, setting) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: { reason: error.reason, place: error.place } };
    }
  }
  return { work, hasOwnThreads };
}
