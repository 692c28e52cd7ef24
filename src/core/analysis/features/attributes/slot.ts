import type { Case } from "../../../document/relation.ts";
import { stepOf } from "../../../learning/templates.ts";
import type { ParsedPhrase } from "../../../syntax/parse.ts";
import type { Knowledge, Profile } from "../../counts/knowledge.ts";
import { lightVerbPosition, markedCase, positionOf, sensePosition } from "../../counts/position.ts";
import type { Group } from "../groups.ts";
import { type Attribute, type AttributeTable, bitsOf, either, percentOf, type Saying } from "./attribute.ts";

/** One slot, with what is known of its position. */
export interface OpenSlot {
  readonly predicate: ParsedPhrase;
  readonly case: Case;
  readonly position: string;
  readonly profile: Profile | undefined;
  readonly lightVerb: Profile | undefined;
  readonly sense: Profile | undefined;
  /** Of its predicate's ガ and ヲ, whichever slot this is. */
  readonly subject: Profile | undefined;
  readonly object: Profile | undefined;
  /** The dependent whose particle shows this case. */
  readonly overt: ParsedPhrase | undefined;
  readonly knowledge: Knowledge;
}

export function openSlots(predicate: ParsedPhrase, cases: readonly Case[], knowledge: Knowledge): OpenSlot[] {
  const [subject, object] = (["ガ", "ヲ"] as const).map((name) => knowledge.profile(positionOf(predicate, name)));
  return cases.map((name) => {
    const position = positionOf(predicate, name);
    const profile = name === "ガ" ? subject : name === "ヲ" ? object : knowledge.profile(position);
    return {
      predicate,
      case: name,
      // The profile's copy of the name is shared by every slot of a corpus.
      position: profile?.position ?? position,
      profile,
      lightVerb: knowledge.profile(lightVerbPosition(predicate, name)),
      sense: knowledge.profile(sensePosition(predicate, name)),
      subject,
      object,
      overt: predicate.dependents.findLast((dependent) => markedCase(dependent) === name),
      knowledge,
    };
  });
}

/** One way to name a slot's position in the counts. */
export interface Naming {
  readonly group: Group;
  readonly profile: (slot: OpenSlot) => Profile | undefined;
  readonly saying: Saying;
}

export const AS_WRITTEN: Naming = {
  group: "fit",
  profile: (slot) => slot.profile,
  saying: ["{position}", "{position}"],
};
export const BY_NOUN: Naming = {
  group: "lightVerb",
  profile: (slot) => slot.lightVerb,
  saying: ["the {case} of the light verb's noun", "機能動詞の名詞の{case}格"],
};
export const BY_SENSE: Naming = {
  group: "sense",
  profile: (slot) => slot.sense,
  saying: ["{position} in this sense", "この語義の{position}"],
};

const peopleOf = ({ group, profile, saying: [en, ja] }: Naming): Attribute<OpenSlot> => ({
  group,
  read: (slot) => percentOf(profile(slot)?.people),
  says: {
    0: [`${en} is hardly ever a person`, `${ja}に人はほぼ現れない`],
    "*": [`${en} is a person {v}% of the time or more`, `${ja}の{v}%以上が人`],
  },
});

const UNCOUNTED = -1;

/** These are stored for every case, so their values must fit a byte. */
export const SLOT: AttributeTable<OpenSlot> = {
  isOvert: {
    group: "structure",
    read: ({ overt }) => overt !== undefined,
    says: either(
      ["{p} has a dependent with the particle of {case}", "{p}に{case}格の助詞の付いた句が係る"],
      ["{p} has no dependent with the particle of {case}", "{p}に{case}格の助詞の付いた句が係らない"],
    ),
  },
  rate: {
    group: "fit",
    read: ({ profile }) => percentOf(profile?.rate) ?? UNCOUNTED,
    says: {
      [UNCOUNTED]: ["{position} is too rare to have been counted", "{position}は頻度が低く統計がない"],
      0: ["{position} is hardly ever written with its particle", "{position}が格助詞付きで現れることはほとんどない"],
      "*": [
        "{position} is written with its particle {v}% of the time or more",
        "{position}は{v}%以上の割合で格助詞付きで現れる",
      ],
    },
  },
  transitivity: {
    group: "fit",
    read: ({ subject, object }) => {
      const [ga, wo] = [subject?.fillings ?? 0, object?.fillings ?? 0];
      return ga + wo === 0 ? UNCOUNTED : stepOf((100 * wo) / (ga + wo), [10, 35, 65, 85]);
    },
    says: {
      [UNCOUNTED]: ["{p} is too rare to have been counted", "{p}は頻度が低く統計がない"],
      0: ["{p} hardly ever takes を", "{p}はほとんど「を」を取らない"],
      "*": ["{p} takes を for {v}% or more of its が and を", "{p}は「が・を」のうち{v}%以上で「を」を取る"],
    },
  },
  people: peopleOf(AS_WRITTEN),
  lightVerbPeople: peopleOf(BY_NOUN),
  sensePeople: peopleOf(BY_SENSE),
  speaker: {
    group: "style",
    read: ({ subject, knowledge }) => bitsOf(knowledge.fit(subject, knowledge.noun("私"))),
    says: ["{p} goes with 私が at PMI {v}", "{p}と「私が」の共起の強さは PMI {v}"],
  },
  informality: {
    group: "style",
    read: ({ subject, object }) => {
      const [reference, general] = (subject ?? object)?.occurrences ?? [];
      // There is about twice as much general text.
      return reference === undefined ? undefined : bitsOf(Math.log2((general + 2) / (2 * reference + 2)));
    },
    says: {
      ...Object.fromEntries(
        [-3, -2, -1].map((bits) => [bits, ["{p} is a word of reference text", "{p}は事典や報道に多い語"] as const]),
      ),
      0: ["{p} is as common in any kind of text", "{p}は文章の種類を問わない語"],
      "*": ["{p} is a word of everyday text", "{p}は日常の文章に多い語"],
    },
  },
};
