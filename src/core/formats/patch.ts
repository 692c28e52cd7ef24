import type { DraftSentence, DraftUnit, DraftWord } from "./draft.ts";
import type { Line } from "./lines.ts";

/** Names a lattice's line by its place in the text, which outlasts edits to phrases and trees. */
export const lineKey = (kind: "header" | "bunsetsu" | "phrase" | "word" | "end", sentence: number, offset = 0) =>
  `${kind} ${sentence} ${offset}`;

/** What a source had at each `lineKey`. */
export interface Originals {
  readonly lines: ReadonlyMap<string, Line>;
  readonly units: ReadonlyMap<string, DraftUnit>;
  readonly words: ReadonlyMap<string, DraftWord>;
  /** How many words each bunsetsu had. */
  readonly sizes: ReadonlyMap<string, number>;
}

export function originalsOf(drafts: readonly DraftSentence[]): Originals {
  const units = new Map<string, DraftUnit>();
  const words = new Map<string, DraftWord>();
  const lines = new Map<string, Line>();
  const sizes = new Map<string, number>();
  drafts.forEach(({ header, bunsetsu, phrases, end }, s) => {
    if (header) lines.set(lineKey("header", s), header);
    lines.set(lineKey("end", s), end);
    let offset = 0;
    const offsets = phrases.map((phrase) => {
      const start = offset;
      if (!phrase.implied) units.set(lineKey("phrase", s, start), phrase);
      for (const word of phrase.words) {
        words.set(lineKey("word", s, offset), word);
        offset += word.morpheme.surface.length;
      }
      return start;
    });
    bunsetsu.forEach((unit, i) => {
      const key = lineKey("bunsetsu", s, offsets[unit.first]);
      // In KNP's old layout the line is the first base phrase's.
      if (phrases[unit.first].implied || phrases[unit.first].line !== unit.line) units.set(key, unit);
      sizes.set(key, phrases.slice(unit.first, bunsetsu[i + 1]?.first).flatMap((phrase) => phrase.words).length);
    });
  });
  for (const [key, { line }] of [...units, ...words]) lines.set(key, line);
  return { lines, units, words, sizes };
}

/**
 * `before` and `after` are a writer's lines for a document as read and as edited. Where they agree the source's own
 * line stands, so an oddity that the writer would not reproduce survives. Lines that were not read stay in place.
 */
export function patchLines(
  source: readonly Line[],
  originals: ReadonlyMap<string, Line>,
  before: ReadonlyMap<string, string>,
  after: ReadonlyMap<string, string>,
): string {
  const read = new Set(originals.values());
  const newline = /\r\n?|\n/.exec(source[0]?.raw ?? "")?.[0] ?? "\n";
  let written = "";
  let next = 0;
  const copyUnread = (upTo: number) => {
    for (; next < source.length && (next < upTo || !read.has(source[next])); next++) {
      if (!read.has(source[next])) written += source[next].raw;
    }
  };
  copyUnread(0);
  for (const [key, text] of after) {
    const original = originals.get(key);
    const isSame = before.get(key) === text;
    if (!original) {
      if (!isSame) written += text + newline;
      continue;
    }
    copyUnread(original.number - source[0].number);
    written += isSame ? original.raw : original.raw.replace(original.text, () => text);
    copyUnread(next + 1);
  }
  copyUnread(source.length);
  return written;
}
