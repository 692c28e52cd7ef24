import * as v from "valibot";
import { conventionOf } from "../document/document.ts";
import { ENCODING_NAMES } from "./encoding-names.ts";
import type { Opened } from "./open.ts";

const WARNING = { file: v.string(), line: v.optional(v.number()), message: v.string(), japanese: v.string() };

/** What became of the files that a user gave. It is stored with their corpus. */
export const RECEIPT = v.object({
  files: v.array(
    v.object({
      name: v.string(),
      format: v.picklist(["knp", "naist", "cabocha", "conllu", "text", "tokenized"]),
      encoding: v.picklist(Object.keys(ENCODING_NAMES) as (keyof typeof ENCODING_NAMES)[]),
      /** More than one for a folder of sentence files. */
      parts: v.number(),
      documents: v.number(),
    }),
  ),
  /** How many documents mark cases for the base form. */
  baseForm: v.number(),
  warnings: v.array(v.object(WARNING)),
  failures: v.array(v.object({ ...WARNING, source: v.optional(v.string()) })),
  passedOver: v.array(v.string()),
  /** How many of `passedOver` are text files. */
  texts: v.number(),
});
export type Receipt = v.InferOutput<typeof RECEIPT>;

export function receiptOf({ files, failures, passedOver, texts }: Opened): Receipt {
  const entries = files.flatMap((file) => file.entries);
  return {
    files: files.map(({ name, parts, entries: [first], entries: { length } }) => ({
      name,
      format: first.format === "text" && first.isTokenized ? "tokenized" : first.format,
      encoding: first.encoding,
      parts: parts.length,
      documents: length,
    })),
    baseForm: entries.filter((entry) => entry.format !== "text" && conventionOf(entry.document) === "base-form").length,
    warnings: entries.flatMap((entry) => entry.warnings),
    failures: [...failures],
    passedOver: [...passedOver],
    texts,
  };
}
