import { type Doc, type Link, type Parenthesis, phraseText, sentenceText } from "./document.ts";

/** How much of a file's own syntax the analyzer is given, from least to most. */
export const STARTING_POINTS = ["text", "phrases", "trees"] as const;
export type StartFrom = (typeof STARTING_POINTS)[number];

export interface PhraseSpan {
  /** Where it ends in its sentence's text. */
  readonly end: number;
  readonly opensBunsetsu: boolean;
}

export interface Dependency {
  /** The head's place among the sentence's phrases, or null for the root. */
  readonly head: number | null;
  readonly link: Link;
}

export interface OutlineSentence {
  readonly id: string;
  readonly text: string;
  readonly parenthesis?: Parenthesis;
  readonly speaker?: string;
  readonly phrases?: readonly PhraseSpan[];
  readonly tree?: readonly Dependency[];
}

/** The analyzer's input: text, and optionally phrases and trees. It holds no relations, so gold cannot leak in. */
export interface Outline {
  readonly id: string;
  readonly sentences: readonly OutlineSentence[];
}

export function outlineOf(doc: Doc, startFrom: StartFrom): Outline {
  const sentences = doc.sentences.map((sentence): OutlineSentence => {
    const { id, parenthesis, speaker } = sentence;
    const text = { id, text: sentenceText(sentence), parenthesis, speaker };
    if (startFrom === "text") return text;

    const starts = new Set(sentence.bunsetsu.map(({ start }) => start));
    let end = 0;
    const phrases = sentence.phrases.map((phrase) => {
      end += phraseText(phrase).length;
      return { end, opensBunsetsu: starts.has(phrase.id) };
    });
    if (startFrom === "phrases") return { ...text, phrases };

    const places = new Map(sentence.phrases.map(({ id }, index) => [id, index]));
    const tree = sentence.phrases.map(({ head, link }) => ({
      head: head === null ? null : (places.get(head) ?? null),
      link,
    }));
    return { ...text, phrases, tree };
  });
  return { id: doc.id, sentences };
}
