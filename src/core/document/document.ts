import type { PhraseId } from "./phrase-id.ts";
import type { ArgumentType, Convention, Relation } from "./relation.ts";

export { type PhraseId, phraseId } from "./phrase-id.ts";

/** Ordinary, coordination (本と雑誌), partial coordination (本を兄に、雑誌を弟に) and apposition (作家、漱石). */
export const LINKS = ["D", "P", "I", "A"] as const;
export type Link = (typeof LINKS)[number];

/** A word as its file gives it, with JUMAN's part-of-speech names. An empty `subpos` is `*`. */
export interface Morpheme {
  readonly surface: string;
  readonly reading: string;
  readonly lemma: string;
  readonly pos: string;
  readonly subpos: string;
  /** 子音動詞マ行 and タ形 for 読んだ, in the names of the file's dictionary. Absent if the word does not conjugate. */
  readonly conjugationType?: string;
  readonly conjugationForm?: string;
}

/** A base phrase (基本句): one content word and its function words. 株式|会社が is two of them in one bunsetsu. */
export interface Phrase {
  readonly id: PhraseId;
  readonly morphemes: readonly Morpheme[];
  /** Null for the root. */
  readonly head: PhraseId | null;
  readonly link: Link;
  readonly relations: readonly Relation[];
  readonly memo?: string;
}

/** Bunsetsu have their own dependency tree. In real files it does not always agree with the base phrases' tree. */
export interface Bunsetsu {
  /** Its first base phrase. It runs up to the next bunsetsu's. */
  readonly start: PhraseId;
  /** The `start` of its head, or null for the root. */
  readonly head: PhraseId | null;
  readonly link: Link;
}

/** Marks text that a corpus lifted out of the last ordinary sentence before it. */
export interface Parenthesis {
  readonly open: string;
  readonly close: string;
  /** Characters before the opening bracket in the original sentence, earlier parentheses included. */
  readonly offset: number;
}

export interface Sentence {
  readonly id: string;
  readonly phrases: readonly Phrase[];
  readonly bunsetsu: readonly Bunsetsu[];
  readonly parenthesis?: Parenthesis;
  /** Who says it, in a transcript. */
  readonly speaker?: string;
  /** In an excerpt, a sentence without phrases stands for each stretch that is left out, so offsets stay the same. */
  readonly gap?: { readonly characters: number; readonly sentences: number };
}

/** New text that is unfinished, new text that is finished, or gold that someone has been through. */
export type Status = "draft" | "done" | "checked";

/** One annotation of a text. Gold, a model's output and another system's file are all documents. */
export interface Doc {
  readonly id: string;
  readonly sentences: readonly Sentence[];
  /** May be absent. `conventionOf` supplies the default. */
  readonly convention?: Convention;
  /** As its file says. */
  readonly status?: Status;
}

export const conventionOf = ({ convention }: Pick<Doc, "convention">): Convention => convention ?? "as-written";

export const phraseText = (phrase: Pick<Phrase, "morphemes">) =>
  phrase.morphemes.reduce((text, { surface }) => text + surface, "");
export const sentenceText = (sentence: Sentence) => sentence.phrases.map(phraseText).join("");
/** An excerpt has spaces for its gaps. */
export const documentText = (doc: Doc) =>
  doc.sentences
    .map((sentence) => (sentence.gap ? " ".repeat(sentence.gap.characters) : sentenceText(sentence)))
    .join("");

/** Every version of a document shares its unedited sentences, so each is measured once. */
const lengths = new WeakMap<Sentence, number>();

export function sentenceLength(sentence: Sentence): number {
  let length = lengths.get(sentence);
  if (length === undefined) {
    length = sentence.gap?.characters ?? sentenceText(sentence).length;
    lengths.set(sentence, length);
  }
  return length;
}

/** Where each sentence starts in `documentText`. */
export function sentenceStarts({ sentences }: Doc): number[] {
  let end = 0;
  return sentences.map((sentence) => {
    const start = end;
    end += sentenceLength(sentence);
    return start;
  });
}

/** A phrase and its position. Sentences and phrases count from 0. `start` and `end` are offsets in `documentText`. */
export interface PlacedPhrase {
  readonly phrase: Phrase;
  readonly sentence: number;
  readonly index: number;
  readonly start: number;
  readonly end: number;
}

/** A document's phrases in reading order, and by id. */
export interface Phrases {
  readonly all: readonly PlacedPhrase[];
  get(id: PhraseId): PlacedPhrase;
}

export function phrasesOf(doc: Doc): Phrases {
  const byId = new Map<PhraseId, PlacedPhrase>();
  let end = 0;
  doc.sentences.forEach(({ phrases, gap }, sentence) => {
    end += gap?.characters ?? 0;
    phrases.forEach((phrase, index) => {
      const start = end;
      for (const { surface } of phrase.morphemes) end += surface.length;
      byId.set(phrase.id, { phrase, sentence, index, start, end });
    });
  });
  return {
    all: [...byId.values()],
    get(id) {
      const placed = byId.get(id);
      if (!placed) throw new RangeError(`Document ${doc.id} has no phrase ${id}.`);
      return placed;
    },
  };
}

export function argumentType(predicate: PlacedPhrase, argument: PlacedPhrase | string): ArgumentType {
  if (typeof argument === "string") return "EXO";
  if (argument.sentence !== predicate.sentence) return "INTER";
  const linked = argument.phrase.head === predicate.phrase.id || predicate.phrase.head === argument.phrase.id;
  return linked ? "INTRA_D" : "INTRA_Z";
}

/** The same text and trees, with each phrase's relations replaced. */
export function withRelations(doc: Doc, relationsOf: (id: PhraseId) => readonly Relation[]): Doc {
  const sentences = doc.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map((phrase) => ({ ...phrase, relations: relationsOf(phrase.id) })),
  }));
  return { ...doc, sentences };
}
