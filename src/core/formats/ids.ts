import type { Bytes } from "./bytes.ts";
import { openText } from "./lines.ts";

export const sentenceIdOf = (text: string) => /^# S-ID: ?(\S+)/.exec(text)?.[1];

/** Cutting at the last hyphen would be wrong for KWDLC, WAC and KNBC, whose lifted parentheses add a part. */
export function documentIdOf(sentenceId: string): string | undefined {
  return (/^(w\d{6}-\d+|wiki\d+|KN\d+_[A-Za-z]+_\d+)-/.exec(sentenceId) ?? /^(.+)-\d+$/.exec(sentenceId))?.[1];
}

/** Text that can stand in an S-ID. */
export const asId = (text: string) => text.replace(/[^\p{L}\p{N}_.-]+/gu, "_");

/** rhoknp reads an S-ID only if it is made of [a-zA-Z0-9_-], so 物語-1 is written u7269u8a9e-1. */
export const portableId = (id: string) =>
  id.replace(/[^\w-]/g, (unit) => `u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** What a file's documents are named after, when nothing in it names them. */
export const stemOf = (file: string) => asId(file.replace(/^.*[/\\]|(\.\w+)+$/g, "").replaceAll(".", "_")) || "text";

/** One id a line. */
export async function readIdList(file: string, bytes: Bytes): Promise<string[]> {
  const ids: string[] = [];
  for await (const lines of (await openText(file, bytes)).batches) {
    for (const { text } of lines) if (text.trim() !== "") ids.push(text.trim());
  }
  return ids;
}
