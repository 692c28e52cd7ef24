import {
  type Bunsetsu,
  type Doc,
  type Link,
  type Morpheme,
  type Parenthesis,
  type Phrase,
  type PhraseId,
  phrasesOf,
  type Sentence,
  sentenceText,
} from "../document/document.ts";
import { describeFault, faultsOf, UNIT_NAMES } from "../document/faults.ts";
import { argumentName } from "../document/names.ts";
import type { Target } from "../document/relation.ts";
import { type Warning, type Wording, warningAt } from "../errors.ts";
import { LONGEST_SENTENCE } from "../syntax/sentences.ts";
import type { Line } from "./lines.ts";

export interface DraftWord {
  readonly line: Line;
  readonly morpheme: Morpheme;
  /** What its line has after the morpheme: KNP's features, or NAIST's attributes. */
  readonly tags: string;
}

export interface DraftUnit {
  readonly line: Line;
  /** A place among the sentence's units of the same kind, or -1. */
  readonly head: number;
  readonly link: Link;
  readonly tags: string;
}

export interface DraftPhrase extends DraftUnit {
  readonly id: PhraseId;
  readonly words: DraftWord[];
  /** It has no line of its own, and repeats its bunsetsu. */
  readonly implied?: boolean;
}

/** A sentence as every format gives it: units that point at each other by number, and the lines they came from. */
export interface DraftSentence {
  readonly id: string;
  readonly header?: Line;
  readonly parenthesis?: Parenthesis;
  readonly speaker?: string;
  readonly bunsetsu: readonly (DraftUnit & { readonly first: number })[];
  readonly phrases: readonly DraftPhrase[];
  /** Its last line. */
  readonly end: Line;
}

/** One document, read. */
export interface ReadResult {
  readonly document: Doc;
  readonly warnings: readonly Warning[];
  readonly drafts: readonly DraftSentence[];
}

export type Warn = (line: Line, message: Wording) => void;

export type Annotate = (phrase: DraftPhrase, sentence: number, warn: Warn) => Pick<Phrase, "relations" | "memo">;

export const linkTo = ({ id, words }: DraftPhrase): Target => ({
  kind: "phrase",
  phrase: id,
  text: argumentName({ morphemes: words.map(({ morpheme }) => morpheme) }),
});

export const byLine = (one: Warning, other: Warning) => (one.line ?? 0) - (other.line ?? 0);

/** Turns numbers into ids, and each fault into a warning on its line. */
export function finishDocument(
  file: string,
  about: Omit<Doc, "sentences">,
  drafts: readonly DraftSentence[],
  annotate: Annotate,
): ReadResult {
  const warnings: Warning[] = [];
  const warn: Warn = (line, message) => warnings.push(warningAt({ file, line: line.number }, message));
  const sentences = drafts.map((draft, s) => finishSentence(draft, (phrase) => annotate(phrase, s, warn)));
  const document = { ...about, sentences };

  const isLost = ({ head }: DraftUnit, all: readonly DraftUnit[]) => head < -1 || head >= all.length;
  for (const { bunsetsu, phrases } of drafts) {
    const lost = (name: keyof typeof UNIT_NAMES, { line, head }: DraftUnit) =>
      warn(line, {
        en: `This ${name} depends on ${head}, which its sentence lacks.`,
        ja: `この${UNIT_NAMES[name]}の係り先 ${head} は文中にありません。`,
      });
    for (const unit of bunsetsu) if (isLost(unit, bunsetsu)) lost("bunsetsu", unit);
    for (const unit of phrases) if (!unit.implied && isLost(unit, phrases)) lost("base phrase", unit);
  }

  sentences.forEach((sentence, s) => {
    const { length } = sentenceText(sentence);
    if (length <= LONGEST_SENTENCE) return;
    const message = {
      en: `This sentence has ${length} characters. One of over ${LONGEST_SENTENCE} cannot be analysed.`,
      ja: `この文は ${length} 文字あります。${LONGEST_SENTENCE} 文字を超える文は解析できません。`,
    };
    warn(drafts[s].header ?? drafts[s].phrases[0].line, message);
  });

  const faults = faultsOf(document);
  const placed = phrasesOf(faults.length > 0 ? document : { ...about, sentences: [] });
  for (const fault of faults) {
    const { sentence, index } = placed.get(fault.phrase);
    const { bunsetsu, phrases } = drafts[sentence];
    const message = describeFault(fault, placed);
    if (!("unit" in fault)) warn(phrases[index].line, message);
    else if (fault.unit === "bunsetsu") {
      for (const unit of bunsetsu) if (unit.first === index && !isLost(unit, bunsetsu)) warn(unit.line, message);
    } else if (!phrases[index].implied && !isLost(phrases[index], phrases)) warn(phrases[index].line, message);
  }
  return { document, drafts, warnings: warnings.sort(byLine) };
}

function finishSentence(draft: DraftSentence, annotate: (phrase: DraftPhrase) => ReturnType<Annotate>): Sentence {
  const phrases = draft.phrases.map(
    (phrase): Phrase => ({
      id: phrase.id,
      morphemes: phrase.words.map(({ morpheme }) => morpheme),
      head: draft.phrases[phrase.head]?.id ?? null,
      link: phrase.link,
      ...annotate(phrase),
    }),
  );
  const bunsetsu = draft.bunsetsu.map(
    ({ first, head, link }): Bunsetsu => ({
      start: phrases[first].id,
      head: phrases[draft.bunsetsu[head]?.first]?.id ?? null,
      link,
    }),
  );
  const { id, parenthesis, speaker } = draft;
  return { id, phrases, bunsetsu, ...(parenthesis && { parenthesis }), ...(speaker && { speaker }) };
}
