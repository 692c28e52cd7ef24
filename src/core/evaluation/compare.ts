import {
  type Doc,
  documentText,
  type PhraseId,
  type Phrases,
  type PlacedPhrase,
  phrasesOf,
} from "../document/document.ts";
import { fillerOf, type Gold, type GoldSlot, goldOf, isVerbal, mentionOf } from "../document/gold.ts";
import { type ArgumentType, CASES, type Case, type Filler, type ScoredRelation, slotOf } from "../document/relation.ts";
import { InputError } from "../errors.ts";
import { alignPhrases } from "./align.ts";

/**
 * `wrong` answers a required slot otherwise, `missed` leaves one empty and `spurious` answers one that needs nothing.
 * `excused` is neither credited nor charged: an optional slot given its filler, or a slot that may stay empty and does.
 */
export type Outcome = "correct" | "wrong" | "missed" | "spurious" | "excused";

export const isError = (outcome: Outcome) => outcome !== "correct" && outcome !== "excused";

export const slotKey = (slot: { predicate: PhraseId; case: ScoredRelation }) => `${slot.predicate} ${slot.case}`;

/** A slot that either side fills. Every id in it is gold's. */
export interface ComparedSlot<Name extends ScoredRelation = Case> {
  readonly predicate: PhraseId;
  readonly case: Name;
  readonly kind: "verbal" | "nominal";
  readonly gold: GoldSlot;
  readonly answer?: { readonly filler: Filler; readonly type: ArgumentType };
  readonly outcome: Outcome;
}

/** Compares two annotations of one text, slot by slot, in reading order. Without `system`, nothing is answered. */
export function compareSlots(goldDoc: Doc, system: Doc | undefined): ComparedSlot[] {
  const gold = goldOf(goldDoc);
  const answers = system ? answersOf(alignWithGold(system, goldDoc)) : new Map<string, Filler>();
  return judgeSlots(goldDoc, gold, (predicate, name) => answers.get(`${predicate} ${name}`));
}

/** `answerTo` takes and returns gold's phrase ids. */
export function judgeSlots(
  doc: Doc,
  gold: Gold,
  answerTo: (predicate: PhraseId, name: Case) => Filler | undefined,
  cases: readonly Case[] = CASES,
): ComparedSlot[] {
  return judge(doc, gold, cases, gold.slot, answerTo);
}

/** As `judgeSlots`, for any relations. */
export function judge<Name extends ScoredRelation>(
  doc: Doc,
  gold: Gold,
  names: readonly Name[],
  slotAt: (placed: PlacedPhrase, name: Name) => GoldSlot,
  answerTo: (predicate: PhraseId, name: Name) => Filler | undefined,
): ComparedSlot<Name>[] {
  const slots: ComparedSlot<Name>[] = [];
  for (const placed of gold.phrases.all) {
    const predicate = placed.phrase.id;
    for (const name of names) {
      const slot = slotAt(placed, name);
      const filler = fillerOf(answerTo(predicate, name), placed, gold.phrases);
      if (filler === undefined && slot.relations.length === 0 && !slot.required) continue;
      slots.push({
        predicate,
        case: name,
        kind: isVerbal(doc, placed) ? "verbal" : "nominal",
        gold: slot,
        answer: filler === undefined ? undefined : { filler, type: gold.typeOf(placed, filler) },
        outcome: outcomeOf(slot, filler),
      });
    }
  }
  return slots;
}

function outcomeOf({ accepted, optional, required }: GoldSlot, answer: Filler | undefined): Outcome {
  if (answer === undefined) return required ? "missed" : "excused";
  if (accepted.includes(answer)) return optional ? "excused" : "correct";
  return required ? "wrong" : "spurious";
}

/** A system's phrases, and the gold phrase that each stands for. */
export interface Alignment {
  readonly phrases: Phrases;
  inGold(id: PhraseId): PhraseId;
}

export function alignWithGold(system: Doc, gold: Doc): Alignment {
  if (documentText(system) !== documentText(gold)) {
    throw new InputError(`Document ${gold.id} holds different text in the two files.`);
  }
  const phrases = phrasesOf(system);
  const aligned = alignPhrases(phrases, phrasesOf(gold));
  return { phrases, inGold: (id) => aligned.get(id) as PhraseId };
}

/** A system has one answer per slot: its first tag that is in scope. */
export function answersOf({ phrases, inGold }: Alignment): Map<string, Filler> {
  const answers = new Map<string, Filler>();
  for (const placed of phrases.all) {
    for (const relation of placed.phrase.relations) {
      const key = `${inGold(placed.phrase.id)} ${slotOf(relation.label)}`;
      const filler = fillerOf(mentionOf(relation), placed, phrases);
      if (filler !== undefined && !answers.has(key))
        answers.set(key, typeof filler === "string" ? filler : inGold(filler));
    }
  }
  return answers;
}
