import { flatGroup, sum } from "d3-array";
import { conventionOf } from "../document/document.ts";
import type { Warning } from "../errors.ts";
import type { Format } from "./detect.ts";
import type { TextEncoding } from "./encoding.ts";
import type { Failure, Opened } from "./open.ts";

/** What became of the files that a user gave. */
export interface Receipt {
  readonly documents: number;
  readonly kinds: readonly {
    readonly format: Format;
    readonly encoding: TextEncoding;
    readonly files: number;
    readonly documents: number;
  }[];
  /** How many documents mark cases for the base form. */
  readonly baseForm: number;
  readonly warnings: readonly Warning[];
  readonly failures: readonly Failure[];
  readonly passedOver: readonly string[];
}

export function receiptOf({ files, failures, passedOver }: Opened): Receipt {
  const entries = files.flatMap((file) => file.entries);
  const kinds = flatGroup(
    files,
    (file) => file.entries[0].format,
    (file) => file.entries[0].encoding,
  ).map(([format, encoding, alike]) => ({
    format,
    encoding,
    files: alike.length,
    documents: sum(alike, (file) => file.entries.length),
  }));
  return {
    documents: entries.length,
    kinds,
    baseForm: entries.filter((entry) => entry.format !== "text" && conventionOf(entry.document) === "base-form").length,
    warnings: entries.flatMap((entry) => entry.warnings),
    failures,
    passedOver,
  };
}
