import { type Chains, chainsOf, type Mention } from "./chains.ts";
import { argumentType, type Doc, type Phrases, type PlacedPhrase, phrasesOf } from "./document.ts";
import {
  ARGUMENT_TYPES,
  type ArgumentType,
  type Case,
  exophorOf,
  type Filler,
  type Relation,
  slotOf,
} from "./relation.ts";

/** The gold annotation of one slot. */
export interface GoldSlot {
  /** Its tags as written, ≒ and なし included. */
  readonly relations: readonly Relation[];
  /** Every answer that counts as correct: the fillers and whatever corefers with them. */
  readonly accepted: readonly Filler[];
  /** It has a filler of exactly this case, and no なし, so leaving it empty is a miss. */
  readonly required: boolean;
  readonly optional: boolean;
  /** The nearest type among the fillers and their coreferents. */
  readonly type?: ArgumentType;
}

/** An annotation, indexed for looking up slots. */
export interface Gold {
  readonly phrases: Phrases;
  readonly chains: Chains;
  slot(predicate: PlacedPhrase, name: Case | "ノ"): GoldSlot;
  typeOf(predicate: PlacedPhrase, filler: Filler): ArgumentType;
}

export const EMPTY_SLOT: GoldSlot = { relations: [], accepted: [], required: false, optional: false };

export function mentionOf({ target }: Relation): Mention | undefined {
  if (target.kind === "phrase") return target.phrase;
  return target.kind === "exophor" ? target.referent : undefined;
}

/** The filler for a mention. Undefined if no system could give it: it is in a later sentence, or is the predicate. */
export function fillerOf(mention: Mention | undefined, predicate: PlacedPhrase, phrases: Phrases): Filler | undefined {
  if (mention === undefined) return undefined;
  if (typeof mention === "string") return exophorOf(mention);
  return mention !== predicate.phrase.id && phrases.get(mention).sentence <= predicate.sentence ? mention : undefined;
}

export function goldOf(doc: Doc): Gold {
  const phrases = phrasesOf(doc);
  const chains = chainsOf(doc);
  const typeOf = (predicate: PlacedPhrase, filler: Filler) =>
    argumentType(predicate, typeof filler === "string" ? filler : phrases.get(filler));

  function slot(predicate: PlacedPhrase, name: Case | "ノ"): GoldSlot {
    const relations = predicate.phrase.relations.filter(({ label }) => slotOf(label) === name);
    if (relations.length === 0) return EMPTY_SLOT;
    const fillers = (tags: readonly Relation[]) =>
      tags
        .flatMap((tag) => mentionOf(tag) ?? [])
        .flatMap((mention) => [...(chains.get(mention) ?? [mention])])
        .flatMap((mention) => fillerOf(mention, predicate, phrases) ?? []);

    const exact = relations.filter(({ label }) => label === name);
    const optional = relations.some(({ target }) => target.kind === "optional");
    const required = !optional && exact.some((tag) => fillerOf(mentionOf(tag), predicate, phrases) !== undefined);
    const types = fillers(required ? exact : relations).map((filler) => typeOf(predicate, filler));
    const type = ARGUMENT_TYPES.find((each) => types.includes(each));
    return { relations, accepted: [...new Set(fillers(relations))], required, optional, type };
  }
  return { phrases, chains, slot, typeOf };
}

/** A document without a single relation is a parser's output, and no gold. */
export const hasRelations = ({ sentences }: Doc) =>
  sentences.some(({ phrases }) => phrases.some(({ relations }) => relations.length > 0));

/** Verbs, adjectives, copulas and whatever ends a sentence. The other predicates are mostly event nouns. */
export function isVerbal(doc: Doc, { phrase, sentence, index }: PlacedPhrase): boolean {
  const inflects = phrase.morphemes.some(
    ({ pos, subpos }) => /^(動詞|形容詞|判定詞)$/.test(pos) || /^(動詞|形容詞)性/.test(subpos),
  );
  return inflects || index === doc.sentences[sentence].phrases.length - 1;
}
