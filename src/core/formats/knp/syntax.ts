import type { Link, Morpheme, Parenthesis } from "../../document/document.ts";

/** One line of a KNP file, by what it does. */
export type KnpLine =
  | { readonly kind: "header"; readonly id: string; readonly parenthesis?: Parenthesis }
  | { readonly kind: "bunsetsu" | "phrase"; readonly head: number; readonly link: Link; readonly tags: string }
  | { readonly kind: "morpheme"; readonly morpheme: Morpheme }
  | { readonly kind: "end" }
  /** Blank lines, comments, homographs and diagnostics: kept, but not read. */
  | { readonly kind: "aside" }
  | { readonly kind: "unknown" };

/** Tags look like XML but escape nothing, so a value ends only where the tag's own syntax resumes. */
export const REL_TAG =
  /<rel type="(.*?)"(?: mode="(.*?)")? target="(.*?)"(?: sid="([^"]*)" (?:id|tag)="([^"]*)")? ?\/>/g;
export const MEMO_TAG = /<memo text="(.*?)"\/>/g;

export const UNIT = /^([*+]) (-?\d+)([DPIA])(?: |$)/;
const HEADER = /^# S-ID: ?(\S+)/;
const PARENTHESIS = /括弧始:(\S+) 括弧終:(\S+) 括弧位置:(\d+)/;

export const sentenceIdOf = (text: string) => HEADER.exec(text)?.[1];
export const endsSentence = (text: string) => /^EOS[ \t]*$/.test(text);

/** Cutting at the last hyphen would be wrong for KWDLC and WAC, whose lifted parentheses add a part. */
export function documentIdOf(sentenceId: string): string | undefined {
  return (/^(w\d{6}-\d+|wiki\d+)-/.exec(sentenceId) ?? /^(.+)-\d+$/.exec(sentenceId))?.[1];
}

/** Juman++'s spellings of the two characters that would break a morpheme line. */
export const escapeSpace = (text: string) => text.replaceAll(" ", "\\␣").replaceAll("\t", "\\t");
const unescapeSpace = (text: string) =>
  text.includes("\\")
    ? text.replace(/\\[␣ ]/g, " ").replace(/^(?:\\t| )+$/, (run) => run.replaceAll("\\t", "\t"))
    : text;

export function parseLine(text: string): KnpLine {
  const unit = UNIT.exec(text);
  if (unit) {
    const kind = unit[1] === "*" ? "bunsetsu" : "phrase";
    return { kind, head: Number(unit[2]), link: unit[3] as Link, tags: text.slice(unit[0].length) };
  }
  const id = sentenceIdOf(text);
  if (id !== undefined) {
    const marks = PARENTHESIS.exec(text);
    const parenthesis = marks ? { open: marks[1], close: marks[2], offset: Number(marks[3]) } : undefined;
    return { kind: "header", id, parenthesis };
  }
  if (endsSentence(text)) return { kind: "end" };
  // #, @ and ;; can be words too, so the shape of a morpheme comes before a line's first character.
  const morpheme = parseMorpheme(text.split(" "));
  if (morpheme) return { kind: "morpheme", morpheme };
  return /^(?:[ \t\u3000]*$|#|@ |;;|!!? )/.test(text) ? { kind: "aside" } : { kind: "unknown" };
}

/** Surface, reading and lemma, then four pairs of a name and a number. An emoticon's three can hold spaces: (o o). */
function parseMorpheme(fields: readonly string[]): Morpheme | undefined {
  for (let width = 1; 3 * width + 8 <= fields.length; width++) {
    const pos = 3 * width;
    if (![1, 3, 5, 7].every((step) => /^\d+$/.test(fields[pos + step]))) continue;
    const word = (n: number) => unescapeSpace(fields.slice(n * width, (n + 1) * width).join(" "));
    return { surface: word(0), reading: word(1), lemma: word(2), pos: fields[pos], subpos: fields[pos + 2] };
  }
  return undefined;
}

/** Names a line by its place in the text, which outlasts edits to phrases and trees. */
export const lineKey = (kind: KnpLine["kind"], sentence: number, offset = 0) => `${kind} ${sentence} ${offset}`;
