import type { Parse, ParsedPhrase } from "../../syntax/parse.ts";
import { SALIENCE_SLOTS, type SalienceEntry, type SalienceSlot } from "../cascade/trace.ts";
import { isNounPhrase } from "./noun-phrase.ts";

/** Who holds each of `SALIENCE_SLOTS`. */
export type SalienceList = readonly (ParsedPhrase | undefined)[];

/** Any particles that end in は make a topic, には and とは included. A lifted parenthesis takes no slot. */
function slotOf(phrase: ParsedPhrase): SalienceSlot | undefined {
  if (!isNounPhrase(phrase) || phrase.sentence.parenthesis) return undefined;
  return SALIENCE_SLOTS.find((slot) => slot === phrase.ending);
}

/** Nariyama's salient reference list (the paper's 2.1), as it stands on reaching each phrase, and its changes. */
export function readSalience(parse: Parse): { lists: SalienceList[]; entries: SalienceEntry[] } {
  const entries: SalienceEntry[] = [];
  let list: SalienceList = SALIENCE_SLOTS.map(() => undefined);
  const lists = parse.phrases.map((phrase) => {
    const before = list;
    const slot = slotOf(phrase);
    if (slot) {
      const rank = SALIENCE_SLOTS.indexOf(slot);
      entries.push({ slot, phrase: phrase.id, replaces: before[rank]?.id });
      list = before.with(rank, phrase);
    }
    return before;
  });
  return { lists, entries };
}
