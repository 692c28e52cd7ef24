import type { Doc } from "./document.ts";
import { exophorOf } from "./relation.ts";

/** The person that an exophor stands for in a sentence, by the sentence's place. Undefined outside a transcript. */
export type PersonOf = (referent: string, sentence: number) => string | undefined;

/** 著者 is the turn's speaker. 読者 is taken to be the last other person who spoke, or at the start the next. */
export function personsOf({ sentences }: Pick<Doc, "sentences">): PersonOf {
  const speakers = sentences.map(({ speaker }) => speaker);
  let [present, other] = new Set(speakers.filter((speaker) => speaker !== undefined));
  const hearers = speakers.map((speaker) => {
    if (speaker === undefined) return undefined;
    if (speaker !== present) [present, other] = [speaker, present];
    return other;
  });
  return (referent, sentence) => {
    const exophor = exophorOf(referent);
    return exophor === "著者" ? speakers[sentence] : exophor === "読者" ? hearers[sentence] : undefined;
  };
}

/** 著者（田中） */
export const withPerson = (referent: string, person: string | undefined) =>
  person === undefined ? referent : `${referent}（${person}）`;
