import type { Rows } from "../../learning/rows.ts";
import { Hasher, Scope, stepOf, type Template, templatesOf } from "../../learning/templates.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import { anchorOf } from "../candidates/anchor.ts";

/** A noun, with the modifiers that distinguish it from other mentions of the same word. */
interface Mention {
  readonly phrase: ParsedPhrase;
  /** Its own nouns as written, in one width. */
  readonly word: string;
  /** With the nouns before it in its bunsetsu: 京都大学 for 大学. */
  readonly compound: string;
  /** With the nouns after it too. */
  readonly whole: string;
  readonly modifier: ParsedPhrase | undefined;
}

function mentionsOf(parse: Parse): Mention[] {
  const words = parse.phrases.map(({ tokens }) =>
    tokens.reduce((word, { pos, lemma }) => (pos === "名詞" || pos === "接頭詞" ? word + lemma : word), ""),
  );
  const joins = (id: number) => parse.phrases[id]?.opensBunsetsu === false;
  return parse.phrases
    .filter(({ isNominal }) => isNominal)
    .map((phrase) => {
      let [first, last]: number[] = [phrase.id, phrase.id];
      while (first > phrase.id - 6 && joins(first)) first--;
      while (last < phrase.id + 6 && joins(last + 1)) last++;
      const [compound, whole] = [phrase.id, last].map((end) => words.slice(first, end + 1).join(""));
      return {
        phrase,
        word: words[phrase.id],
        compound,
        whole,
        modifier: phrase.dependents.findLast(({ id }) => id < first),
      };
    });
}

const MENTION = new Scope<Mention>({
  lemma: ({ phrase }) => phrase.lemma,
  tag: ({ phrase }) => phrase.tag,
  category: ({ phrase }) => phrase.category,
  wordClass: ({ phrase }) => phrase.wordClass,
  ending: ({ phrase }) => phrase.ending,
  modifier: ({ modifier }) => (modifier?.tag === "連体詞" ? modifier.lemma : (modifier?.ending ?? "")),
  shape: ({ word, compound, whole }) => Number(word !== compound) + 2 * Number(compound !== whole),
  place: ({ phrase }) =>
    Number(!phrase.head) +
    2 * Number(phrase.sentence.turn === 0) +
    4 * Number(phrase.sentence.parenthesis !== undefined),
  link: ({ phrase }) => phrase.link + Number(phrase.isQuoted),
});

interface Pair {
  readonly anaphor: Mention;
  /** Absent for the choice of no antecedent. */
  readonly antecedent?: Mention;
  readonly anchor: ParsedPhrase | undefined;
  /** How many nearer candidates there are. */
  readonly rank: number;
}

const paired =
  <T>(read: (anaphor: Mention, antecedent: Mention, pair: Pair) => T) =>
  (pair: Pair) =>
    pair.antecedent && read(pair.anaphor, pair.antecedent, pair);

const PAIR = new Scope<Pair>({
  match: ({ anaphor, antecedent }) => {
    if (!antecedent) return "none";
    if (anaphor.whole === antecedent.whole && anaphor.word === antecedent.word) return "whole";
    if (anaphor.compound === antecedent.compound) return "compound";
    if (anaphor.word === antecedent.word) return antecedent.compound.endsWith(anaphor.compound) ? "short" : "word";
    if (antecedent.compound.includes(anaphor.word)) return "part";
    return anaphor.word.at(-1) === antecedent.word.at(-1) ? "end" : "other";
  },
  sameModifier: paired((one, other) => one.modifier !== undefined && one.modifier.lemma === other.modifier?.lemma),
  sameCategory: paired((one, other) => one.phrase.category === other.phrase.category),
  sentences: paired((one, other) => stepOf(one.phrase.sentence.turn - other.phrase.sentence.turn, [1, 2, 3])),
  rank: paired((_one, _other, { rank }) => stepOf(rank, [1, 2, 4, 8])),
  arc: paired(({ phrase }, { phrase: other }, { anchor }) => {
    if (other === anchor) return "anchor";
    if (other.head === phrase) return other.link;
    return other.sentence === phrase.sentence ? (other.head === phrase.head ? "sibling" : "same") : "apart";
  }),
});

const COLUMNS = [...MENTION.columns("anaphor"), ...PAIR.columns("pair"), ...MENTION.columns("antecedent")];

export const COREFERENCE_TEMPLATES = templatesOf(`
  pair.match anaphor.lemma, pair.match anaphor.tag anaphor.shape, pair.match anaphor.modifier anaphor.shape
  pair.match anaphor.place anaphor.wordClass, pair.match anaphor.category anaphor.ending, pair.match anaphor.place anaphor.tag
  pair.match pair.sentences antecedent.place, pair.match pair.sameModifier anaphor.modifier antecedent.modifier
  pair.match anaphor.shape antecedent.shape pair.arc, pair.match anaphor.wordClass antecedent.wordClass pair.arc
  pair.match anaphor.link antecedent.link pair.arc, pair.match pair.sameCategory anaphor.modifier, pair.match pair.rank anaphor.tag
  pair.arc antecedent.ending anaphor.wordClass anaphor.place, pair.arc anaphor.tag antecedent.tag, pair.arc antecedent.lemma anaphor.tag
  pair.arc anaphor.place antecedent.place antecedent.shape, pair.arc antecedent.ending anaphor.lemma
  pair.arc antecedent.ending anaphor.ending anaphor.link, anaphor.lemma antecedent.category, anaphor.lemma antecedent.lemma
  anaphor.category antecedent.category pair.arc, anaphor.tag antecedent.ending antecedent.place pair.sentences
  anaphor.modifier antecedent.ending antecedent.place`);

/** The candidates are this many nouns back, the last few with the same word, and the document's first topic. */
const NEAREST = 16;
const NAMESAKES = 3;

/** A pronoun, a predicate noun or この〜 may refer to anything. Other nouns must share a word or a dependency. */
function mayCorefer({ phrase, word, modifier }: Mention, earlier: Mention): boolean {
  if (!phrase.head || phrase.wordClass === "copula" || phrase.sentence.parenthesis) return true;
  if (phrase.tag === "名詞,代名詞,一般" || modifier?.tag === "連体詞" || phrase.prefix === "同") return true;
  return earlier.phrase.head === phrase || earlier.word.endsWith(word.slice(-1)) || earlier.compound.includes(word);
}

/** Visits each noun with its candidate antecedents. `rows` has one for each, in text order, then one for none. */
export class CoreferenceFeatures {
  private readonly hasher: Hasher;
  private readonly codes = new Int32Array(COLUMNS.length);

  constructor(templates: readonly Template[]) {
    this.hasher = new Hasher(templates, COLUMNS);
  }

  each(parse: Parse, rows: Rows, visit: (anaphor: ParsedPhrase, candidates: readonly ParsedPhrase[]) => void): void {
    const mentions = mentionsOf(parse);
    const encoded = mentions.map((mention) => MENTION.encode(mention));
    const topic = mentions.findIndex(({ phrase }) => phrase.ending === "は");
    const namesakes = new Map<string, number[]>();
    mentions.forEach((anaphor, at) => {
      const from = Math.max(at - NEAREST, 0);
      const same = namesakes.get(anaphor.word) ?? [];
      const candidates = [...new Set([topic, ...same])].filter((i) => i >= 0 && i < from).sort((a, b) => a - b);
      for (let i = from; i < at; i++) if (mayCorefer(anaphor, mentions[i]) || i === topic) candidates.push(i);
      namesakes.set(anaphor.word, [...same, at].slice(-NAMESAKES));
      if (candidates.length === 0) return;

      const anchor = anchorOf(parse, anaphor.phrase.sentence);
      this.codes.set(encoded[at]);
      rows.clear();
      for (let i = 0; i <= candidates.length; i++) {
        const antecedent: Mention | undefined = mentions[candidates[i]];
        PAIR.write({ anaphor, antecedent, anchor, rank: candidates.length - 1 - i }, this.codes, MENTION.width);
        if (antecedent) this.codes.set(encoded[candidates[i]], MENTION.width + PAIR.width);
        else this.codes.fill(0, MENTION.width + PAIR.width);
        this.hasher.emit(this.codes, rows);
        rows.endRow();
      }
      visit(
        anaphor.phrase,
        candidates.map((i) => mentions[i].phrase),
      );
    });
  }
}
