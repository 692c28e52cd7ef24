import { FARTHEST } from "../analysis/candidates/candidates.ts";
import type { PhraseId } from "../document/document.ts";
import { type Parse, type ParsedPhrase, textOf } from "../syntax/parse.ts";
import { SPECIAL, type SubwordCutter } from "./subwords.ts";

/** In subwords. A window holds at least two thirds new text, so the time for a document is linear in its length. */
const WINDOW = 320;
const CONTEXT = 104;
/** The document's first sentence is part of the contexts near it if it is this short: it often names the subject of all. */
const OPENING = 44;

/** What the encoder reads at one time. */
export interface Window {
  /** In text order: the context, then the phrases that this window answers for. */
  readonly phrases: readonly PhraseId[];
  /** How many of them are context. */
  readonly context: number;
  readonly subwords: readonly number[];
  /** Where each phrase starts and ends among the subwords. */
  readonly spans: readonly (readonly [start: number, end: number])[];
}

interface CutPhrase {
  readonly id: PhraseId;
  readonly own: readonly number[];
  /** A space stands for the line end after a sentence that has no full stop. */
  readonly after: readonly number[];
}

const sizeOf = (phrases: readonly CutPhrase[]) =>
  phrases.reduce((sum, { own, after }) => sum + own.length + after.length, 0);

/** Each phrase is answered for by exactly one window. A sentence is parted only if it is too long for any. */
export function windowsOf(parse: Parse, cut: SubwordCutter): Window[] {
  const sentences = parse.sentences.map(({ phrases }) => phrases.map((phrase) => cutPhrase(phrase, cut)));
  const all = sentences.flat();
  const opening = sentences.length > 0 && sizeOf(sentences[0]) <= OPENING ? sentences[0] : [];
  const pieces = sentences.flatMap((sentence) => pack(sentence, (phrase) => sizeOf([phrase]), 0));

  return pack(pieces, sizeOf, CONTEXT).map((group) => {
    const targets = group.flat();
    const first = targets[0].id;
    const context = first === 0 || parse.phrases[first].sentence.turn > FARTHEST ? [] : [...opening];
    let start: number = first;
    for (let room = CONTEXT - sizeOf(context); start > context.length; start--) {
      room -= sizeOf([all[start - 1]]);
      if (room < 0) break;
    }
    return join([...context, ...all.slice(start, first)], targets);
  });
}

function cutPhrase(phrase: ParsedPhrase, cut: SubwordCutter): CutPhrase {
  const text = textOf(phrase);
  const isUnstopped = phrase === phrase.sentence.phrases.at(-1) && !/[。．.！？!?」』]\s*$/.test(text);
  return { id: phrase.id, own: cut(text), after: isUnstopped ? [SPECIAL.space] : [] };
}

/** Groups items in order, so that each group fits a window beside its context. The first has `extra` room. */
function pack<T>(items: readonly T[], size: (item: T) => number, extra: number): T[][] {
  const groups: T[][] = [];
  let room = 0;
  for (const item of items) {
    if (size(item) > room) {
      room = WINDOW - CONTEXT + (groups.length === 0 ? extra : 0);
      groups.push([]);
    }
    groups[groups.length - 1].push(item);
    room -= size(item);
  }
  return groups;
}

function join(context: readonly CutPhrase[], targets: readonly CutPhrase[]): Window {
  const phrases = [...context, ...targets];
  const subwords: number[] = [SPECIAL.start, SPECIAL.space];
  const spans = phrases.map(({ own, after }) => {
    const start = subwords.length;
    subwords.push(...own, ...after);
    return [start, start + own.length] as const;
  });
  return { phrases: phrases.map(({ id }) => id), context: context.length, subwords: [...subwords, SPECIAL.end], spans };
}
