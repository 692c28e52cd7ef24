import type { Case } from "../../document/relation.ts";
import { stepOf } from "../../learning/templates.ts";
import type { ParsedPhrase } from "../../syntax/parse.ts";
import type { Knowledge, Profile } from "../positions/knowledge.ts";
import { lightVerbPosition, markedCase, positionOf, sensePosition } from "../positions/position.ts";
import type { Attribute, AttributeTable, Saying } from "./attribute.ts";

/** One slot, with what is known of its position. */
export interface OpenSlot {
  readonly predicate: ParsedPhrase;
  readonly case: Case;
  readonly position: string;
  readonly profile: Profile | undefined;
  readonly lightVerb: Profile | undefined;
  readonly sense: Profile | undefined;
  /** The dependent whose particle shows this case. */
  readonly overt: ParsedPhrase | undefined;
  readonly knowledge: Knowledge;
}

export function openSlot(predicate: ParsedPhrase, name: Case, knowledge: Knowledge): OpenSlot {
  const position = positionOf(predicate, name);
  return {
    predicate,
    case: name,
    position,
    profile: knowledge.profile(position),
    lightVerb: knowledge.profile(lightVerbPosition(predicate, name)),
    sense: knowledge.profile(sensePosition(predicate, name)),
    overt: predicate.dependents.findLast((dependent) => markedCase(dependent) === name),
    knowledge,
  };
}

/** A slot and one candidate. These attributes are stored for every case, so their values must fit a byte. */
export interface Filling {
  readonly slot: OpenSlot;
  readonly phrase: ParsedPhrase | undefined;
}

/** A PMI in whole bits, within bounds. */
export const bitsOf = (pmi: number | undefined) =>
  pmi === undefined ? undefined : Math.max(Math.min(Math.round(pmi), 5), -3);

const percentOf = (share: number | undefined) =>
  share === undefined ? undefined : stepOf(100 * share, [1, 3, 6, 12, 25, 45, 70]);

function fitOf(
  group: "fit" | "lightVerb" | "sense",
  profile: (slot: OpenSlot) => Profile | undefined,
  [en, ja]: Saying,
): Attribute<Filling> {
  const rarely: Saying = [`{c} fills ${en} less often than chance`, `{c}は${ja}に現れにくい`];
  return {
    group,
    read: ({ slot, phrase }) => phrase && bitsOf(slot.knowledge.fit(profile(slot), phrase.noun)),
    says: {
      "-3": rarely,
      "-2": rarely,
      "-1": rarely,
      0: [`{c} fills ${en} about as often as chance`, `{c}と${ja}の相性は普通`],
      "*": [`{c} is typical of ${en} (PMI {v})`, `{c}は${ja}によく現れる（PMI {v}）`],
    },
  };
}

function peopleOf(
  group: "fit" | "lightVerb" | "sense",
  profile: (slot: OpenSlot) => Profile | undefined,
  [en, ja]: Saying,
): Attribute<Filling> {
  return {
    group,
    read: ({ slot }) => {
      const categories = profile(slot)?.categories;
      return categories && percentOf((categories.get("人") ?? 0) + (categories.get("組織・団体") ?? 0));
    },
    says: {
      0: [`${en} is hardly ever a person`, `${ja}に人はほぼ現れない`],
      "*": [`${en} is a person {v}% of the time or more`, `${ja}の{v}%以上が人`],
    },
  };
}

const AS_WRITTEN: Saying = ["{position}", "{position}"];
const BY_NOUN: Saying = ["the {case} of the light verb's noun", "機能動詞の名詞の{case}格"];
const BY_SENSE: Saying = ["{position} in this sense", "この語義の{position}"];

export const FILLING: AttributeTable<Filling> = {
  overt: {
    group: "structure",
    read: ({ slot, phrase }) => (slot.overt ? (slot.overt === phrase ? 2 : 1) : 0),
    says: {
      0: ["{p} has no overt {case}", "{p}に明示的な{case}格がない"],
      1: ["{p} has another overt {case}", "{p}には別に明示的な{case}格がある"],
      2: ["{c} is the overt {case}", "{c}は明示的な{case}格"],
    },
  },
  rate: {
    group: "fit",
    read: ({ slot }) => percentOf(slot.profile?.rate) ?? -1,
    says: {
      "-1": ["{position} is too rare to have been counted", "{position}は頻度が低く統計がない"],
      0: ["{position} is hardly ever overt", "{position}はほとんど明示されない"],
      "*": ["{position} is overt {v}% of the time or more", "{position}は{v}%以上の割合で明示される"],
    },
  },
  fit: fitOf("fit", ({ profile }) => profile, AS_WRITTEN),
  people: peopleOf("fit", ({ profile }) => profile, AS_WRITTEN),
  categoryShare: {
    group: "fit",
    read: ({ slot, phrase }) =>
      phrase?.category && slot.profile ? percentOf(slot.profile.categories.get(phrase.category) ?? 0) : undefined,
    says: {
      0: ["nouns like {c} hardly ever fill {position}", "{c}と同類の名詞は{position}にほぼ現れない"],
      "*": ["nouns like {c} are {v}% or more of {position}", "{c}と同類の名詞が{position}の{v}%以上"],
    },
  },
  lightVerbFit: fitOf("lightVerb", ({ lightVerb }) => lightVerb, BY_NOUN),
  lightVerbPeople: peopleOf("lightVerb", ({ lightVerb }) => lightVerb, BY_NOUN),
  senseFit: fitOf("sense", ({ sense }) => sense, BY_SENSE),
  sensePeople: peopleOf("sense", ({ sense }) => sense, BY_SENSE),
};
