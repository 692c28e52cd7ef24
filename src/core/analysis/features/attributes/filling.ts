import { type Attribute, type AttributeTable, bitsOf, type Saying } from "./attribute.ts";
import type { Noun } from "./candidate.ts";
import { AS_WRITTEN, BY_NOUN, BY_SENSE, type Naming, type OpenSlot } from "./slot.ts";

/** A slot and one candidate in the text. These attributes are stored for every case, so their values must fit a byte. */
export interface Filling {
  readonly slot: OpenSlot;
  readonly noun: Noun;
}

function fitOf({ group, profile, saying: [en, ja] }: Naming): Attribute<Filling> {
  const rarely: Saying = [`{c} fills ${en} less often than chance`, `{c}は${ja}に現れにくい`];
  return {
    group,
    read: ({ slot, noun }) => bitsOf(slot.knowledge.fit(profile(slot), noun.counted)),
    says: {
      "-3": rarely,
      "-2": rarely,
      "-1": rarely,
      0: [`{c} fills ${en} about as often as chance`, `{c}と${ja}の相性は普通`],
      "*": [`{c} is typical of ${en} (PMI {v})`, `{c}は${ja}によく現れる（PMI {v}）`],
    },
  };
}

export const FILLING: AttributeTable<Filling> = {
  overt: {
    group: "structure",
    read: ({ slot, noun }) => (slot.overt ? (slot.overt === noun.phrase ? 2 : 1) : 0),
    says: {
      0: ["{p} has no dependent with the particle of {case}", "{p}に{case}格の助詞の付いた句が係らない"],
      1: ["{p} has another dependent with the particle of {case}", "{p}には{case}格の助詞の付いた別の句が係る"],
      2: ["{c} is the dependent with the particle of {case}", "{c}は{case}格の助詞を伴って係る句"],
    },
  },
  fit: fitOf(AS_WRITTEN),
  lightVerbFit: fitOf(BY_NOUN),
  senseFit: fitOf(BY_SENSE),
};
