import { chainsOf } from "../../document/chains.ts";
import { type Doc, type PhraseId, phraseId, phrasesOf } from "../../document/document.ts";
import { type Case, caseOf, exophorOf, type Filler, type Slot } from "../../document/relation.ts";
import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import { positionOf } from "../counts/position.ts";

export interface Filling extends Slot {
  readonly filler: Filler;
}

/** One time that an entity was an argument within the predicate's own sentence. */
export interface Use {
  readonly predicate: ParsedPhrase;
  readonly position: string;
}

/**
 * The arguments and coreference chains that features A to E look back on: a first pass's, or gold's as in the paper.
 * Every query takes the slot being filled or its predicate, and never uses that slot's own filler.
 */
export class History {
  private readonly entities: readonly PhraseId[];
  private readonly slots = new Map<Filler, { readonly predicate: ParsedPhrase; readonly case: Case }[]>();
  private readonly uses = new Map<Filler, Use[]>();
  private readonly fillers = new Map<PhraseId, { readonly case: Case; readonly entity: Filler }[]>();

  /** `entities` gives each phrase's first mention. `fillings` come in their predicates' order. */
  constructor(parse: Parse, entities: readonly PhraseId[], fillings: readonly Filling[]) {
    this.entities = entities;
    for (const { predicate: id, case: name, filler } of fillings) {
      const entity = this.entityOf(filler);
      const predicate = parse.phrases[id];
      pushTo(this.slots, entity, { predicate, case: name });
      pushTo(this.fillers, id, { case: name, entity });
      // The paper's systems refer only to intra-sentential arguments (section 4).
      if (typeof filler !== "string" && parse.phrases[filler].sentence === predicate.sentence) {
        pushTo(this.uses, entity, { predicate, position: positionOf(predicate, name) });
      }
    }
  }

  private entityOf(filler: Filler): Filler {
    return typeof filler === "string" ? filler : this.entities[filler];
  }

  /** Whether the candidate's entity fills any slot. If not, every other query gives its empty result. */
  knows(candidate: Filler): boolean {
    return this.slots.has(this.entityOf(candidate));
  }

  /** How often the candidate's entity was an argument in the sentences before the predicate's. */
  chainLength(candidate: PhraseId, predicate: ParsedPhrase): number {
    return countBefore(this.uses.get(this.entities[candidate]) ?? [], predicate.id - predicate.index);
  }

  /** The last few times, before the predicate, that the candidate's entity was an argument. */
  recentUses(candidate: PhraseId, predicate: ParsedPhrase): readonly Use[] {
    const uses = this.uses.get(this.entities[candidate]) ?? [];
    const end = countBefore(uses, predicate.id);
    return uses.slice(Math.max(end - RECENT, 0), end);
  }

  /** The case that the candidate's entity has with `other`, leaving out the slot being filled. */
  caseWith(other: PhraseId, candidate: Filler, filling: Slot): Case | undefined {
    const entity = this.entityOf(candidate);
    const isOwn = (name: Case) => other === filling.predicate && name === filling.case;
    return this.fillers.get(other)?.find((each) => each.entity === entity && !isOwn(each.case))?.case;
  }

  /** How many other predicates within `NEARBY` phrases have the candidate's entity in this case. */
  countNearby(candidate: Filler, { id }: ParsedPhrase, name: Case): number {
    const slots = this.slots.get(this.entityOf(candidate)) ?? [];
    let count = 0;
    for (let i = countBefore(slots, id - NEARBY); i < slots.length && slots[i].predicate.id <= id + NEARBY; i++) {
      if (slots[i].case === name && slots[i].predicate.id !== id) count++;
    }
    return count;
  }

  /** The predicate's other cases that a phrase fills. */
  otherCases(predicate: PhraseId, name: Case): Case[] {
    const fillers = this.fillers.get(predicate) ?? [];
    return fillers.filter((each) => each.case !== name && typeof each.entity !== "string").map((each) => each.case);
  }
}

const RECENT = 6;
const NEARBY = 40;

function pushTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function countBefore(uses: readonly { readonly predicate: ParsedPhrase }[], id: number): number {
  let low = 0;
  let high = uses.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (uses[middle].predicate.id < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The paper's setting. `parse` has `gold`'s own phrases. Chains follow = but not =構, which in 姉は医者だ only repeats
 * the copula's ガ and would hand that slot its answer.
 */
export function goldHistory(parse: Parse, gold: Doc): History {
  const { all } = phrasesOf(gold);
  const ids = new Map(all.map(({ phrase }, i) => [phrase.id, phraseId(i)]));
  const chains = chainsOf(gold, ["="]);
  const firsts = new Map<unknown, PhraseId>();
  const entities = all.map(({ phrase }, i) => {
    const chain = chains.get(phrase.id) ?? phrase;
    if (!firsts.has(chain)) firsts.set(chain, phraseId(i));
    return firsts.get(chain) as PhraseId;
  });
  const fillings = all.flatMap(({ phrase }, i) =>
    phrase.relations.flatMap(({ label, target }): Filling[] => {
      const name = caseOf(label);
      const filler =
        target.kind === "phrase"
          ? ids.get(target.phrase)
          : target.kind === "exophor"
            ? exophorOf(target.referent)
            : undefined;
      return name && filler !== undefined ? [{ predicate: phraseId(i), case: name, filler }] : [];
    }),
  );
  return new History(parse, entities, fillings);
}
