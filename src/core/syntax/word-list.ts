import { strFromU8 } from "fflate";

/**
 * kuromoji's known or unknown words, read straight from its buffers. Its own loader builds an array for each of
 * 325,000 spellings. A word is identified by the offset of its entry.
 */
export class WordList {
  /** An entry is a word's left and right context ids and its cost, as shorts, then its place in `features`, as an int. */
  private readonly entries: DataView;
  private readonly features: Uint8Array;
  /** The number of keys, then for each the key, how many words it has, and those words. */
  readonly map: Int32Array;
  /** By key: where its words begin in `map`. */
  readonly starts: Int32Array;

  constructor(entries: Uint8Array, features: Uint8Array, map: Uint8Array) {
    this.entries = new DataView(entries.buffer);
    this.features = features;
    this.map = new Int32Array(map.buffer);
    // Keys have gaps, but stay below the number of words.
    this.starts = new Int32Array(this.map.length);
    for (let i = 0, at = 1; i < this.map[0]; i++, at += 2 + this.map[at + 1]) this.starts[this.map[at]] = at + 2;
  }

  leftId(word: number): number {
    return this.entries.getInt16(word, true);
  }

  rightId(word: number): number {
    return this.entries.getInt16(word + 2, true);
  }

  cost(word: number): number {
    return this.entries.getInt16(word + 4, true);
  }

  /** Its surface, then IPADIC's fields. */
  fields(word: number): string[] {
    const start = this.entries.getInt32(word + 6, true);
    return strFromU8(this.features.subarray(start, this.features.indexOf(0, start))).split(",");
  }
}
