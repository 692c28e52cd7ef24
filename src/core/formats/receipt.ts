import * as v from "valibot";
import { conventionOf } from "../document/document.ts";
import { type Warning, warningAt } from "../errors.ts";
import { ENCODING_NAMES } from "./encoding-names.ts";
import type { Opened, Split } from "./open.ts";
import type { Entry } from "./read.ts";
import { Repeats } from "./repeats.ts";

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
  /** About the corpus as a whole: what would make its scores differ from another's copy. */
  cautions: v.optional(v.array(v.object(WARNING))),
  failures: v.array(v.object({ ...WARNING, source: v.optional(v.string()) })),
  passedOver: v.array(v.string()),
  /** How many of `passedOver` are text files. */
  texts: v.number(),
});
export type Receipt = v.InferOutput<typeof RECEIPT>;

export function receiptOf({ files, failures, passedOver, texts }: Opened, split?: Split): Receipt {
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
    cautions: [...(split ? absentFrom(split) : []), ...repeatsAmong(entries)],
    failures: [...failures],
    passedOver: [...passedOver],
    texts,
  };
}

const MOST_IDS_NAMED = 10;

function absentFrom({ name, ids, absent = [] }: Split): Warning[] {
  if (absent.length === 0) return [];
  const all = ids.length + absent.length;
  const named = absent.slice(0, MOST_IDS_NAMED).join(", ") + (absent.length > MOST_IDS_NAMED ? ", …" : "");
  const en = `${absent.length} of the ${all} documents that this list names were not found: ${named}`;
  return [
    warningAt(
      { file: name },
      { en, ja: `このリストの ${all} 文書のうち ${absent.length} 文書が見つかりません：${named}` },
    ),
  ];
}

function repeatsAmong(entries: readonly Entry[]): Warning[] {
  const repeats = new Repeats();
  for (const entry of entries) if (entry.format !== "text") repeats.add(entry);
  return repeats.entries.map(({ id, place }) =>
    warningAt(place, {
      en: `Document ${id} repeats an earlier one, so its slots are counted twice.`,
      ja: `文書 ${id} は先の文書と重複しており、スロットが二重に数えられます。`,
    }),
  );
}
