import { InputError, type Place } from "../../errors.ts";
import type { Parse } from "../../syntax/parse.ts";
import { type Antecedents, firstMentions } from "../coreference/resolver.ts";
import { inflects, markedCase, positionOf, sensePosition } from "./position.ts";

/**
 * `noun` counts a position with a noun, `chain` two positions that one entity fills, and `predicate` how often a
 * predicate occurs at all, under the key `*`.
 */
const KINDS = ["noun", "chain", "predicate"] as const;
type Kind = (typeof KINDS)[number];

/** A mention is paired with only this many earlier ones in its chain, so that a long chain takes linear time. */
const CHAIN_REACH = 8;

/** Partial counts. As text they are tab-separated lines of kind, position, key and count, which add up in any order. */
export class Tally {
  readonly counts: Readonly<Record<Kind, Map<string, Map<string, number>>>> = {
    noun: new Map(),
    chain: new Map(),
    predicate: new Map(),
  };
  /** How many lines it would write. */
  size = 0;

  add(kind: Kind, position: string, key: string, count = 1): void {
    const keys = this.counts[kind].get(position) ?? new Map<string, number>();
    if (keys.size === 0) this.counts[kind].set(position, keys);
    const before = keys.get(key) ?? 0;
    if (before === 0) this.size++;
    keys.set(key, before + count);
  }

  /** Counts each noun that depends on a predicate with が, を or に, as the paper does (4.1). */
  addDocument(parse: Parse, antecedents: Antecedents): void {
    const entities = firstMentions(parse, antecedents);
    const filled = new Map<number, string[]>();
    for (const phrase of parse.phrases) {
      if (inflects(phrase)) this.add("predicate", phrase.verb + phrase.voice, "*");
      const { head, noun, id } = phrase;
      const name = markedCase(phrase);
      if (!name || !head || !inflects(head)) continue;
      const position = positionOf(head, name);
      this.add("noun", position, noun);
      const sense = sensePosition(head, name);
      if (sense) this.add("noun", sense, noun);

      const earlier = filled.get(entities[id]) ?? [];
      for (const other of earlier) {
        if (other < position) this.add("chain", other, position);
        else this.add("chain", position, other);
      }
      filled.set(entities[id], [...earlier, position].slice(-CHAIN_REACH));
    }
  }

  addLine(line: string, place: Place): void {
    const [name, position, key, count, ...rest] = line.split("\t");
    const kind = KINDS.find((each) => each === name);
    if (!kind || !/^[1-9]\d*$/.test(count ?? "") || rest.length > 0) {
      throw new InputError("This is not a line of counts, as `darega count` writes them.", place);
    }
    this.add(kind, position, key, Number(count));
  }

  *lines(): Generator<string> {
    for (const kind of KINDS) {
      for (const [position, keys] of this.counts[kind]) {
        for (const [key, count] of keys) yield `${kind}\t${position}\t${key}\t${count}\n`;
      }
    }
  }
}
