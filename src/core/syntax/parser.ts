import { cumsum, sum } from "d3-array";
import * as v from "valibot";
import type { Outline, OutlineSentence, PhraseSpan } from "../document/outline.ts";
import { InputError } from "../errors.ts";
import { packWeights, readBundle, TEMPLATES, unpackWeights, writeBundle } from "../learning/bundle.ts";
import type { Weights } from "../learning/rows.ts";
import type { Template } from "../learning/templates.ts";
import { putBack, setAside } from "./asides.ts";
import { BoundaryFeatures, findBoundaries, findCuts } from "./boundaries.ts";
import { DependencyParser } from "./dependencies.ts";
import type { Lexicon } from "./lexicon.ts";
import { assemble, type Parse, type TokenChunk } from "./parse.ts";
import { LONGEST_SENTENCE } from "./sentences.ts";
import { phrasesWithoutSpaces, withoutSpaces, withSpaces } from "./spaces.ts";
import type { Token, Tokenizer } from "./tokenizer.ts";
import { wordingOf } from "./wording.ts";

export interface ParserModel {
  readonly lexicon: Lexicon;
  readonly templates: Readonly<Record<"boundaries" | "cuts" | "dependencies", readonly Template[]>>;
  readonly weights: Readonly<Record<"boundaries" | "heads" | "links", Weights>>;
}

/** Supplies whatever of tokens, phrases and trees an outline lacks. */
export type Parser = (outline: Outline) => Parse;

export function createParser(tokenize: Tokenizer, { lexicon, templates, weights }: ParserModel): Parser {
  const boundaries = new BoundaryFeatures(templates.boundaries, templates.cuts);
  const dependencies = new DependencyParser(templates.dependencies);

  function chunkText(text: string): TokenChunk[] {
    if (text === "") return [];
    const hosted = setAside(withoutSpaces(text));
    const gaps = [...hosted.asides.keys()];
    let tokens = tokenize(hosted.host, new Set(gaps));
    const cuts = findCuts(boundaries, weights.boundaries, tokens);
    if (cuts.length > 0) tokens = tokenize(hosted.host, new Set([...gaps, ...cuts]));

    const starts = [...findBoundaries(boundaries, weights.boundaries, tokens)].filter(([, kind]) => kind !== "nothing");
    const spans = [...starts.map(([offset]) => offset), hosted.host.length].map((end, i) => ({
      end,
      opensBunsetsu: i === 0 || starts[i - 1][1] === "bunsetsu",
    }));
    const words = groupTokens(
      tokens,
      spans.map(({ end }) => end),
    );
    const phrases = withSpaces(
      text,
      words.map((own, i) => putBack(own, spans[i - 1]?.end ?? 0, hosted, tokenize)),
    );
    if (cuts.length + gaps.length === 0) return phrases.map((all, i) => chunkOf(words[i], all, spans[i], lexicon));
    // A cut that made no boundary is taken back, so that a text is read the same once it has been stored with its phrases.
    const ends = cumsum(phrases, (all) => sum(all, ({ surface }) => surface.length));
    return chunkSpans(
      tokenize,
      lexicon,
      text,
      spans.map((span, i) => ({ ...span, end: ends[i] })),
    );
  }

  return (outline) =>
    assemble(
      outline.id,
      outline.sentences.map((sentence) => {
        checkLength(sentence);
        const chunks = sentence.phrases
          ? chunkSpans(tokenize, lexicon, sentence.text, sentence.phrases)
          : chunkText(sentence.text);
        return {
          outline: sentence,
          chunks,
          tree: sentence.tree ?? dependencies.parse(chunks, weights.heads, weights.links),
        };
      }),
    );
}

function checkLength({ id, text }: OutlineSentence): void {
  if (text.length <= LONGEST_SENTENCE) return;
  throw new InputError({
    en: `Sentence ${id} has ${text.length} characters, over the limit of ${LONGEST_SENTENCE}. Split it.`,
    ja: `文 ${id} は ${text.length} 文字あり、上限の ${LONGEST_SENTENCE} 文字を超えています。分割してください。`,
  });
}

/** Reads a sentence whose phrases are given. A parenthesis inside a phrase is ignored for its wording. */
export function chunkSpans(
  tokenize: Tokenizer,
  lexicon: Lexicon,
  text: string,
  spans: readonly PhraseSpan[],
): TokenChunk[] {
  const ends = spans.map(({ end }) => end);
  const hosts = phrasesWithoutSpaces(text, ends).map(setAside);
  const hostEnds = [...cumsum(hosts, ({ host }) => host.length)];
  const gaps = hosts.flatMap(({ asides }, i) => [...asides.keys()].map((offset) => (hostEnds[i - 1] ?? 0) + offset));
  const tokens = tokenize(hosts.map(({ host }) => host).join(""), new Set([...hostEnds, ...gaps]));
  const words = groupTokens(tokens, hostEnds);
  const phrases = withSpaces(
    text,
    words.map((own, i) => putBack(own, 0, hosts[i], tokenize)),
    ends,
  );
  return phrases.map((all, i) => chunkOf(words[i], all, spans[i], lexicon));
}

/** `words` are what is read of `tokens`. A phrase of nothing but spaces has none. */
const chunkOf = (words: readonly Token[], tokens: readonly Token[], { opensBunsetsu }: PhraseSpan, lexicon: Lexicon) =>
  Object.assign(wordingOf(words.length > 0 ? words : tokens, lexicon), { opensBunsetsu, tokens });

function groupTokens(tokens: readonly Token[], ends: readonly number[]): Token[][] {
  let offset = 0;
  let next = 0;
  return ends.map((end) => {
    const own: Token[] = [];
    for (; offset < end; offset += tokens[next++].surface.length) own.push(tokens[next]);
    return own;
  });
}

const FILE_TYPE = { kind: "parser", format: 1 };

const HEADER = v.object({
  templates: v.object({ boundaries: TEMPLATES, cuts: TEMPLATES, dependencies: TEMPLATES }),
  lexicon: v.array(v.tuple([v.string(), v.array(v.string())])),
});

export function writeParserModel({ lexicon, templates, weights }: ParserModel): Uint8Array {
  const words = new Map<string, string[]>();
  for (const [word, entry] of lexicon)
    words
      .set(entry, words.get(entry) ?? [])
      .get(entry)
      ?.push(word);
  const parts = Object.entries(weights).map(([name, each]) => [name, packWeights(each, 0.04)]);
  return writeBundle(FILE_TYPE, { templates, lexicon: [...words] }, Object.fromEntries(parts));
}

export function readParserModel(file: string, bytes: Uint8Array): ParserModel {
  const { header, part } = readBundle(file, bytes, FILE_TYPE, HEADER);
  const [boundaries, heads, links] = ["boundaries", "heads", "links"].map((name) => unpackWeights(part(name)));
  const lexicon = new Map<string, string>();
  for (const [entry, words] of header.lexicon) for (const word of words) lexicon.set(word, entry);
  return { lexicon, templates: header.templates, weights: { boundaries, heads, links } };
}
