import { phraseText } from "../document/document.ts";
import { isJuman, PARTS_OF_SPEECH } from "../document/juman.ts";
import type { Draft } from "./draft.ts";
import type { Span, Word } from "./edit.ts";
import { type Layout, wordOf } from "./layout.ts";
import { divide, type Readings } from "./readings.ts";
import { Refused } from "./refusal.ts";
import { writable } from "./writable.ts";

/** The morpheme that holds a character, and how far into it that character is. */
export function wordAt(layout: Layout, at: number): { word: Word; span: Span; offset: number } {
  const piece = layout.holding("phrase", at);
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
  const { word, span } = wordAt(draft.layout, at);
  const after = { ...word };
  for (const name of ["reading", "lemma", "pos", "subpos"] as const) {
    const value = fields[name];
    if (value !== undefined && value !== word[name]) after[name] = writable("morpheme", value);
  }
  for (const name of ["conjugationType", "conjugationForm"] as const) {
    const value = fields[name];
    if (value !== undefined) after[name] = value === "" || value === "*" ? undefined : writable("morpheme", value);
  }
  draft.push({ kind: "morphemes", span, before: [word], after: [fitted(after, word)] });
}

const CONJUGATES = /^(動詞|形容詞|判定詞|助動詞|接尾辞)$/;

/** A new part of speech brings a subcategory of its own, and a new subcategory its part of speech. */
function fitted(word: Word, old: Word): Word {
  const kept = word.pos !== old.pos ? "pos" : word.subpos !== old.subpos ? "subpos" : undefined;
  if (!kept || (kept === "pos" && word.subpos !== old.subpos)) return word;
  const tag = isJuman(word) ? word : PARTS_OF_SPEECH.find((each) => each[kept] === word[kept] && word[kept] !== "*");
  if (!tag) return word;
  const conjugation = CONJUGATES.test(tag.pos) ? {} : { conjugationType: undefined, conjugationForm: undefined };
  return { ...word, pos: tag.pos, subpos: tag.subpos, ...conjugation };
}

export function replaceMorphemes(draft: Draft, at: number, after: readonly Word[]): void {
  const text = phraseText({ morphemes: after });
  const before: Word[] = [];
  for (let next = at; next < at + text.length; next += before[before.length - 1].surface.length) {
    before.push(wordAt(draft.layout, next).word);
  }
  draft.push({ kind: "morphemes", span: { ...wordAt(draft.layout, at).span, text }, before, after: [...after] });
}

/** Both halves keep the part of speech, and the second the conjugation. Readings that the kana do not show must be given. */
export function splitMorpheme(draft: Draft, at: number, given?: Readings): void {
  const { word, span, offset } = wordAt(draft.layout, at);
  if (offset === 0) throw new Refused({ reason: "already a boundary", words: word.surface });
  const [first, second] = [word.surface.slice(0, offset), word.surface.slice(offset)];
  if (/^\p{Cs}/u.test(second)) throw new Refused({ reason: "inside a character", words: word.surface });
  const readings =
    given?.map((reading) => writable("morpheme", reading)) ?? divide(word.reading || word.surface, first, second);
  if (!readings) throw new Refused({ reason: "needs readings", halves: [first, second], reading: word.reading });
  const [firstReading, secondReading] = readings;
  const lemma = divide(word.lemma, first, second)?.[1] ?? second;
  const after = [
    { surface: first, reading: firstReading, lemma: first, pos: word.pos, subpos: word.subpos },
    { ...word, surface: second, reading: secondReading, lemma },
  ];
  draft.push({ kind: "morphemes", span, before: [word], after });
}

/** The merged morpheme has the second one's part of speech and conjugation. */
export function mergeMorphemes(draft: Draft, at: number): void {
  const { word: second, offset } = wordAt(draft.layout, at);
  if (offset !== 0) throw new Refused({ reason: "not a boundary", words: second.surface });
  if (draft.phrase(at).at === at) throw new Refused({ reason: "across phrases", words: second.surface });
  const { word: first, span } = wordAt(draft.layout, at - 1);
  const surface = first.surface + second.surface;
  const whole = { ...second, surface, reading: first.reading + second.reading, lemma: first.surface + second.lemma };
  draft.push({ kind: "morphemes", span: { ...span, text: surface }, before: [first, second], after: [whole] });
}
