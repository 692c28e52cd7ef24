import { type Chains, chainsOf, joinChains } from "../document/chains.ts";
import type { Doc, PhraseId, Phrases, PlacedPhrase } from "../document/document.ts";
import { EMPTY_SLOT, type Gold, type GoldSlot, goldOf } from "../document/gold.ts";
import { ARGUMENT_TYPES, type Filler, NOUN_RELATIONS, type NounRelation } from "../document/relation.ts";
import { alignWithGold, answersOf, type ComparedSlot, judge } from "./compare.ts";

/**
 * Compares bridging and coreference as `compareSlots` does the cases. ノ is scored like one more case. For =, a
 * phrase's answer is the nearest earlier mention in its chain, and is right if gold has both in one chain.
 */
export function compareNouns(goldDoc: Doc, system: Doc | undefined): ComparedSlot<NounRelation>[] {
  const gold = goldOf(goldDoc);
  const answers = system ? nounAnswersOf(system, goldDoc, gold) : new Map<string, Filler>();
  const slotAt = (placed: PlacedPhrase, name: NounRelation) =>
    name === "ノ" ? gold.slot(placed, name) : earlierMentions(gold, placed);
  return judge(goldDoc, gold, NOUN_RELATIONS, slotAt, (phrase, name) => answers.get(`${phrase} ${name}`));
}

function nounAnswersOf(system: Doc, goldDoc: Doc, gold: Gold): Map<string, Filler> {
  const alignment = alignWithGold(system, goldDoc);
  const links = antecedentsOf(chainsOf(system), alignment.phrases);
  // Two of the system's phrases may stand for one of gold's, which joins their chains.
  const chains = joinChains(Array.from(links, (link) => [alignment.inGold(link[0]), alignment.inGold(link[1])]));
  const answers = answersOf(alignment);
  for (const [anaphor, antecedent] of antecedentsOf(chains, gold.phrases)) answers.set(`${anaphor} =`, antecedent);
  return answers;
}

/** From each phrase to the nearest earlier one in its chain. */
export function antecedentsOf(chains: Chains, phrases: Phrases): Map<PhraseId, PhraseId> {
  const antecedents = new Map<PhraseId, PhraseId>();
  const latest = new Map<unknown, PhraseId>();
  for (const { phrase } of phrases.all) {
    const chain = chains.get(phrase.id);
    if (!chain) continue;
    const antecedent = latest.get(chain);
    if (antecedent !== undefined) antecedents.set(phrase.id, antecedent);
    latest.set(chain, phrase.id);
  }
  return antecedents;
}

function earlierMentions({ chains, phrases, typeOf }: Gold, anaphor: PlacedPhrase): GoldSlot {
  const accepted = [...(chains.get(anaphor.phrase.id) ?? [])].filter(
    (mention): mention is PhraseId => typeof mention === "number" && phrases.get(mention).start < anaphor.start,
  );
  if (accepted.length === 0) return EMPTY_SLOT;
  const types = accepted.map((mention) => typeOf(anaphor, mention));
  return { ...EMPTY_SLOT, accepted, required: true, type: ARGUMENT_TYPES.find((type) => types.includes(type)) };
}
