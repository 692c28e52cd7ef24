import {
  type Bunsetsu,
  type Doc,
  type Link,
  type Morpheme,
  type Parenthesis,
  type PhraseId,
  phraseId,
} from "../document/document.ts";
import { jumanPartOfSpeech } from "../document/juman.ts";
import type { Dependency, OutlineSentence } from "../document/outline.ts";
import type { Relation } from "../document/relation.ts";
import type { Chunk } from "./dependencies.ts";
import type { Token } from "./tokenizer.ts";

export interface TokenChunk extends Chunk {
  /** Concatenated, they give its text, parentheses included. */
  readonly tokens: readonly Token[];
}

/** A base phrase in its tree and its document, as the analyzer reads it. */
export interface ParsedPhrase extends TokenChunk {
  /** Also its place in `Parse.phrases`. */
  readonly id: PhraseId;
  readonly sentence: ParsedSentence;
  /** Its place in its sentence. */
  readonly index: number;
  readonly head: ParsedPhrase | undefined;
  readonly link: Link;
  readonly dependents: readonly ParsedPhrase[];
  readonly isQuoted: boolean;
}

export const textOf = ({ tokens }: TokenChunk) => tokens.map(({ surface }) => surface).join("");

/** It modifies the next phrase of its own bunsetsu, as 株式 does in 株式会社. */
export const isInCompound = ({ id, head }: ParsedPhrase) => head?.id === id + 1 && !head.opensBunsetsu;

export interface ParsedSentence {
  readonly id: string;
  /** Its place in the file. */
  readonly index: number;
  /** Its index among ordinary sentences. A lifted parenthesis has the index of its host. */
  readonly turn: number;
  readonly parenthesis: Parenthesis | undefined;
  readonly speaker: string | undefined;
  readonly phrases: readonly ParsedPhrase[];
}

export interface Parse {
  readonly id: string;
  readonly sentences: readonly ParsedSentence[];
  readonly phrases: readonly ParsedPhrase[];
}

export interface SentenceSyntax {
  readonly outline: Pick<OutlineSentence, "id" | "parenthesis" | "speaker">;
  readonly chunks: readonly TokenChunk[];
  readonly tree: readonly Dependency[];
}

/** Turns the chunks into phrases in place. Copying them by spread takes a tenth of all parsing time. */
export function assemble(id: string, parsed: readonly SentenceSyntax[]): Parse {
  let serial = 0;
  let turn = -1;
  const sentences = parsed.map(({ outline, chunks, tree }, index): ParsedSentence => {
    if (!outline.parenthesis || turn < 0) turn++;
    const { parenthesis, speaker } = outline;
    const sentence = { id: outline.id, index, turn, parenthesis, speaker, phrases: [] as ParsedPhrase[] };
    let depth = 0;
    const phrases = chunks.map((chunk, at) => {
      const isQuoted = depth + chunk.opens > 0;
      depth = Math.max(depth + chunk.opens - chunk.closes, 0);
      const head = undefined as ParsedPhrase | undefined;
      const dependents: ParsedPhrase[] = [];
      return Object.assign(chunk, {
        id: phraseId(serial++),
        sentence,
        index: at,
        head,
        link: tree[at].link,
        dependents,
        isQuoted,
      });
    });
    tree.forEach(({ head }, at) => {
      if (head === null || head === at) return;
      phrases[at].head = phrases[head];
      phrases[head].dependents.push(phrases[at]);
    });
    sentence.phrases = phrases;
    return sentence;
  });
  return { id, sentences, phrases: sentences.flatMap(({ phrases }) => phrases) };
}

/** A new parse in which the sentences at these places have other trees. */
export function withTrees({ id, sentences }: Parse, trees: ReadonlyMap<number, readonly Dependency[]>): Parse {
  const parsed = sentences.map((sentence) => ({
    outline: sentence,
    chunks: sentence.phrases.map((phrase) => ({ ...phrase })),
    tree: trees.get(sentence.index) ?? sentence.phrases.map(({ head, link }) => ({ head: head?.index ?? null, link })),
  }));
  return assemble(id, parsed);
}

/** The parse as a document, with kuromoji's tokens under JUMAN's names. */
export function documentOf(parse: Parse, relationsOf: (id: PhraseId) => readonly Relation[] = () => []): Doc {
  const sentences = parse.sentences.map(({ id, parenthesis, speaker, phrases }) => ({
    id,
    phrases: phrases.map(({ id, tokens, head, link }) => ({
      id,
      morphemes: tokens.map(morphemeOf),
      head: head?.id ?? null,
      link,
      relations: relationsOf(id),
    })),
    bunsetsu: bunsetsuOf(phrases),
    ...(parenthesis && { parenthesis }),
    ...(speaker && { speaker }),
  }));
  return { id: parse.id, sentences };
}

export function morphemeOf({ surface, lemma, reading, tag, form, type }: Token): Morpheme {
  // The だ of 読んだ is the past tense た, and not a copula.
  const { pos, subpos } = jumanPartOfSpeech(tag, type === "特殊・タ" ? "た" : lemma);
  const isSymbol = tag.startsWith("記号");
  return {
    surface,
    reading: isSymbol ? surface : (reading ?? surface),
    lemma: form === "*" ? surface : lemma,
    pos,
    subpos,
  };
}

/** A bunsetsu depends where its last base phrase does. */
function bunsetsuOf(phrases: readonly ParsedPhrase[]): Bunsetsu[] {
  const starts: PhraseId[] = [];
  for (const { id, opensBunsetsu, index } of phrases)
    starts.push(opensBunsetsu || index === 0 ? id : starts[index - 1]);
  return phrases
    .filter(({ index }) => starts[index] !== starts[index + 1])
    .map(({ index, head, link }) => ({ start: starts[index], head: head ? starts[head.index] : null, link }));
}
