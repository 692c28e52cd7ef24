import type { Draft } from "./draft.ts";
import type { Span, Word } from "./edit.ts";
import { wordOf } from "./layout.ts";
import { Refused } from "./refusal.ts";
import { writable } from "./writable.ts";

/** The morpheme that holds a character, and how far into it that character is. */
function wordAt(draft: Draft, at: number): { word: Word; span: Span; offset: number } {
  const piece = draft.phrase(at);
  const { morphemes } = piece.phrases[0];
  let offset = at - piece.at;
  let index = 0;
  while (offset >= morphemes[index].surface.length) offset -= morphemes[index++].surface.length;
  const word = wordOf(morphemes[index]);
  return {
    word,
    offset,
    span: { ...piece.span, start: piece.span.start + at - piece.at - offset, text: word.surface },
  };
}

/** An empty conjugation field, or `*`, says that the word does not conjugate. */
export function retagMorpheme(draft: Draft, at: number, fields: Partial<Omit<Word, "surface">>): void {
  const { word, span } = wordAt(draft, at);
  const after = { ...word };
  for (const name of ["reading", "lemma", "pos", "subpos"] as const) {
    const value = fields[name];
    if (value !== undefined && value !== word[name]) after[name] = writable("morpheme", value);
  }
  for (const name of ["conjugationType", "conjugationForm"] as const) {
    const value = fields[name];
    if (value !== undefined) after[name] = value === "" || value === "*" ? undefined : writable("morpheme", value);
  }
  draft.push({ kind: "morphemes", span, before: [word], after: [after] });
}

/** Both halves keep the part of speech, and the second the conjugation. */
export function splitMorpheme(draft: Draft, at: number): void {
  const { word, span, offset } = wordAt(draft, at);
  if (offset === 0) throw new Refused({ reason: "already a boundary", words: word.surface });
  const [first, second] = [word.surface.slice(0, offset), word.surface.slice(offset)];
  if (/^\p{Cs}/u.test(second)) throw new Refused({ reason: "inside a character", words: word.surface });
  const [firstReading, secondReading] = divide(word.reading, first, second);
  const [, lemma] = divide(word.lemma, first, second);
  const after = [
    { surface: first, reading: firstReading, lemma: first, pos: word.pos, subpos: word.subpos },
    { ...word, surface: second, reading: secondReading, lemma },
  ];
  draft.push({ kind: "morphemes", span, before: [word], after });
}

/** Splits a reading or a lemma at a half that is spelt the same in it: お|茶 gives お|ちゃ. Falls back on the surfaces. */
function divide(field: string, first: string, second: string): [string, string] {
  if (field.startsWith(first) && field !== first) return [first, field.slice(first.length)];
  if (field.endsWith(second) && field !== second) return [field.slice(0, -second.length), second];
  return [first, second];
}

/** The merged morpheme has the second one's part of speech and conjugation. */
export function mergeMorphemes(draft: Draft, at: number): void {
  const { word: second, offset } = wordAt(draft, at);
  if (offset !== 0) throw new Refused({ reason: "not a boundary", words: second.surface });
  if (draft.phrase(at).at === at) throw new Refused({ reason: "across phrases", words: second.surface });
  const { word: first, span } = wordAt(draft, at - 1);
  const surface = first.surface + second.surface;
  const whole = { ...second, surface, reading: first.reading + second.reading, lemma: first.surface + second.lemma };
  draft.push({ kind: "morphemes", span: { ...span, text: surface }, before: [first, second], after: [whole] });
}
