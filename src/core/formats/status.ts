import type { Status } from "../document/document.ts";

// A document's status is a word in its first header, which KNP and rhoknp carry along unread. It goes straight after
// the S-ID, since KWDLC's headers end in a free MEMO. A document without a header has it in a comment line.

const HEADER = /^(\uFEFF?# S-ID: ?\S+)(?: DAREGA:(draft|done|checked)\b)?/m;
const COMMENT = /^(\uFEFF?)# DAREGA:(draft|done|checked)(?:\r\n?|\n)/m;

export const readStatus = (source: string) =>
  (source.includes("DAREGA:") ? (HEADER.exec(source) ?? COMMENT.exec(source))?.[2] : undefined) as Status | undefined;

export function withStatus(source: string, status: Status | undefined): string {
  if (status === readStatus(source)) return source;
  if (HEADER.test(source)) return source.replace(HEADER, status ? `$1 DAREGA:${status}` : "$1");
  const bare = source.replace(COMMENT, "$1");
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  return status ? bare.replace(/^(?=\uFEFF?\* )(\uFEFF?)/m, `$1# DAREGA:${status}${newline}`) : bare;
}
