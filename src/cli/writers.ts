import type { Prediction } from "../core/analysis/cascade/trace.ts";
import type { Doc } from "../core/document/document.ts";
import { toJson } from "../core/formats/json.ts";
import { writeCurrentKnp, writeKnp } from "../core/formats/knp/write.ts";
import type { Entry } from "../core/formats/read.ts";
import { SLOTS_HEADER, slotRowsOf, writeSlots } from "../core/formats/slots.ts";
import { TSV_HEADER, writeTsv } from "../core/formats/table.ts";
import { writeTree } from "../core/formats/tree.ts";
import type { Parser } from "../core/syntax/parser.ts";
import { print } from "./output.ts";

export const FORMATS = ["knp", "tsv", "slots", "json", "tree"] as const;
export type Format = (typeof FORMATS)[number];

interface Written {
  readonly document: Doc;
  readonly predictions?: readonly Prediction[];
  /** The KNP text whose lines are to be kept. */
  readonly source?: string;
}

/** The entry's source text, if KNP output can reuse it. Kyoto 4.0's dialect is rewritten, as current tools reject it. */
export const knpSourceOf = ({ format, source }: Entry) =>
  format === "knp" && !/^\uFEFF?\* \d+ -?\d+[DPIA]/m.test(source) ? source : undefined;

/** What `slots` needs besides the documents. */
interface SlotSetting {
  readonly parse: Parser;
  readonly annotator: string;
}

interface Writer {
  readonly open?: string;
  readonly between?: string;
  readonly close?: string;
  write(written: Written, setting: SlotSetting): string;
}

const WRITERS: Readonly<Record<Format, Writer>> = {
  knp: {
    write: ({ document, source }) => (source === undefined ? writeKnp(document) : writeCurrentKnp(document, source)),
  },
  tsv: { open: TSV_HEADER, write: ({ document }) => writeTsv(document) },
  slots: {
    open: SLOTS_HEADER,
    write: ({ document, predictions }, { parse, annotator }) =>
      writeSlots(slotRowsOf(document, parse, predictions), annotator),
  },
  json: { open: "[\n", between: ",\n", close: "\n]\n", write: ({ document }) => JSON.stringify(toJson(document)) },
  tree: { write: ({ document }) => writeTree(document) },
};

/** A document without sentences is not written. */
export const writeDocument = (written: Written, format: Format, setting: SlotSetting) =>
  written.document.sentences.length > 0 ? WRITERS[format].write(written, setting) : undefined;

/** Prints each document as `produce` hands it over. What is printed is well formed, even if a later one cannot be read. */
export async function printDocuments(
  format: Format,
  produce: (printOne: (text: string | undefined) => Promise<void>) => Promise<void>,
): Promise<void> {
  const { open = "", between = "", close = "" } = WRITERS[format];
  let printed = 0;
  try {
    await produce(async (text) => {
      if (text !== undefined) await print((printed++ === 0 ? open : between) + text);
    });
    if (printed === 0 && !process.exitCode) await print(open + close);
  } finally {
    if (printed > 0) await print(close);
  }
}
