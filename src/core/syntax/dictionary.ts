import { range } from "d3-array";
import { hiragana } from "../kana.ts";

/** What many words have in common. */
export interface WordClass {
  /** The context ids by which it connects to the words before and after it. */
  readonly leftId: number;
  readonly rightId: number;
  readonly tag: string;
  readonly type: string;
  readonly form: string;
  /** How many characters to cut from the spelling, and what to add, to get the lemma: 1 and む for 読ん. */
  readonly toLemma: readonly [cut: number, ending: string];
}

/** How unknown words are guessed in a run of katakana, digits and so on. */
export interface CharacterClass {
  /** They are guessed even where a known word starts. */
  readonly isAlwaysGuessed: boolean;
  /** A guess takes the whole run, and not one character. */
  readonly isGrouped: boolean;
  /** A node outside the trie, whose words are the guesses. */
  readonly node: number;
}

/**
 * IPADIC, with only what the tokenizer reads. Spellings form a trie of UTF-16 units. Its nodes are numbered breadth
 * first, with siblings in order, and words are numbered by their nodes. So counts take the place of pointers.
 */
export interface DictionaryData {
  readonly wordClasses: readonly WordClass[];
  readonly characterClasses: readonly CharacterClass[];
  readonly arrays: {
    /** By UTF-16 unit. */
    readonly characterClassIds: Uint16Array;
    /** By node: the character that leads to it, and how many children and words it has. */
    readonly labels: Uint16Array;
    readonly childCounts: Uint16Array;
    readonly wordCounts: Uint16Array;
    /** By word. Costs are signed. */
    readonly wordClassIds: Uint16Array;
    readonly wordCosts: Uint16Array;
    /** By word: how many characters end both spelling and reading, and how many come before them in the reading. */
    readonly kanaLengths: Uint16Array;
    readonly stemLengths: Uint16Array;
    /** Each word's reading without that ending: よ for 読ん, and nothing for ガス. */
    readonly stems: Uint16Array;
    /** A square, with a row for each left id and a column for each right id. Costs are signed. */
    readonly connectionCosts: Uint16Array;
  };
}

export const ROOT = 0;

/** Looks words up in the arrays as they were stored. */
export class Dictionary {
  private readonly data: DictionaryData;
  private readonly firstChildren: Uint32Array;
  private readonly firstWords: Uint32Array;
  private readonly stemStarts: Uint32Array;
  private readonly wordCosts: Int16Array;
  private readonly connectionCosts: Int16Array;
  private readonly contextIds: number;

  constructor(data: DictionaryData) {
    const { childCounts, wordCounts, stemLengths, wordCosts, connectionCosts } = data.arrays;
    this.data = data;
    this.firstChildren = runningTotals(childCounts, ROOT + 1);
    this.firstWords = runningTotals(wordCounts, 0);
    this.stemStarts = runningTotals(stemLengths, 0);
    this.wordCosts = signed(wordCosts);
    this.connectionCosts = signed(connectionCosts);
    this.contextIds = Math.sqrt(connectionCosts.length);
  }

  /** The node that a character leads to, or -1. */
  child(node: number, code: number): number {
    const { labels } = this.data.arrays;
    for (let low = this.firstChildren[node], high = this.firstChildren[node + 1]; low < high; ) {
      const middle = (low + high) >> 1;
      if (labels[middle] === code) return middle;
      if (labels[middle] < code) low = middle + 1;
      else high = middle;
    }
    return -1;
  }

  /** A node's words run from this up to the next node's first. */
  firstWord(node: number): number {
    return this.firstWords[node];
  }

  isKnown(word: number): boolean {
    return word < this.firstWord(this.data.characterClasses[0].node);
  }

  characterClass(code: number): CharacterClass {
    return this.data.characterClasses[this.data.arrays.characterClassIds[code]];
  }

  wordClass(word: number): WordClass {
    return this.data.wordClasses[this.data.arrays.wordClassIds[word]];
  }

  wordCost(word: number): number {
    return this.wordCosts[word];
  }

  connectionCost(rightId: number, leftId: number): number {
    return this.connectionCosts[leftId * this.contextIds + rightId];
  }

  lemma(word: number, spelling: string): string {
    const [cut, ending] = this.wordClass(word).toLemma;
    return spelling.slice(0, spelling.length - cut) + ending;
  }

  /** In hiragana. */
  reading(word: number, spelling: string): string {
    const { stems, kanaLengths } = this.data.arrays;
    const stem = String.fromCharCode(...stems.subarray(this.stemStarts[word], this.stemStarts[word + 1]));
    return stem + hiragana(spelling.slice(spelling.length - kanaLengths[word]));
  }

  /** Those of every word with this spelling: なか and ちゅう among others for 中. */
  readingsOf(spelling: string): string[] {
    let node = ROOT;
    for (let i = 0; i < spelling.length && node >= 0; i++) node = this.child(node, spelling.charCodeAt(i));
    return node < 0
      ? []
      : range(this.firstWord(node), this.firstWord(node + 1)).map((word) => this.reading(word, spelling));
  }
}

const signed = ({ buffer, byteOffset, length }: Uint16Array) => new Int16Array(buffer, byteOffset, length);

function runningTotals(counts: Uint16Array, first: number): Uint32Array {
  const totals = new Uint32Array(counts.length + 1);
  totals[0] = first;
  for (let i = 0; i < counts.length; i++) totals[i + 1] = totals[i] + counts[i];
  return totals;
}
