import { bisector, group } from "d3-array";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { type Chains, chainsOf } from "../../core/document/chains.ts";
import {
  argumentType,
  type Phrase,
  type PhraseId,
  type Phrases,
  type PlacedPhrase,
  phrasesOf,
} from "../../core/document/document.ts";
import { isVerbal, mentionOf } from "../../core/document/gold.ts";
import { occurrenceMarks, predicateName } from "../../core/document/names.ts";
import type { Filler, Slot } from "../../core/document/relation.ts";
import { type PersonOf, personsOf } from "../../core/document/speakers.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { compoundOf, mentionName } from "../../core/evaluation/mention.ts";
import { type EntityOf, entitiesOf } from "../../core/inspection/entities.ts";
import {
  type AnySlot,
  LEFT_EMPTY,
  type NounSlot,
  type Overlay,
  type OverlaySlot,
  slotKey,
} from "../../core/inspection/overlay.ts";
import type { OtherAnswer } from "../../core/inspection/runs.ts";

export type { OverlaySlot };

/** Whose answer something is. */
export type Owner = "gold" | "model" | "agreed";

export const isFilled = ({ answer, gold }: OverlaySlot) => answer !== "none" || Boolean(gold?.relations.length);
export const isWrong = ({ gold }: Pick<OverlaySlot, "gold">) => gold !== undefined && isError(gold.outcome);

/** The order in which omitted arguments are put back. The outer subject is said before the others: 象は鼻が長い. */
export const spokenRank = (slot: Slot) => ["ガ２", "ガ", "ニ", "ヲ"].indexOf(slot.case);

export function ownerOf({ answer: chosen, gold }: AnySlot, answer: Answer): Owner | undefined {
  const accepted = answer === "none" ? gold && !gold.required : gold?.accepted.includes(answer);
  if (answer === chosen) return accepted ? "agreed" : "model";
  return accepted ? "gold" : undefined;
}

/** The phrases that either side names for a slot. Gold's coreferents count as right, but are not among them. */
export function argumentsOf(slot: AnySlot): { phrase: PhraseId; role: Owner }[] {
  const named = [...(slot.gold?.relations.map(mentionOf) ?? []), slot.answer];
  const phrases = new Set(named.filter((mention) => typeof mention === "number"));
  return [...phrases].map((phrase) => ({ phrase, role: ownerOf(slot, phrase) ?? "gold" }));
}

const FEW_SENTENCES = 10;

/** The document on screen, indexed for the questions that its views ask. */
export class DocumentIndex {
  readonly phrases: Phrases;
  /** Gold's, if there is gold. */
  readonly chains: Chains;
  /** A parenthesis that the corpus lifted out has its host's number, and a letter: 1, 1a, 2. */
  readonly sentenceLabels: readonly string[];
  private readonly personOf: PersonOf;
  /** By the model's chains. */
  readonly entityOf: EntityOf;
  private marks?: ReadonlyMap<PhraseId, string>;
  private readonly byKey: ReadonlyMap<string, OverlaySlot>;
  private readonly byPredicate: ReadonlyMap<PhraseId, readonly OverlaySlot[]>;

  constructor(readonly overlay: Overlay) {
    this.phrases = phrasesOf(overlay.document);
    this.chains = chainsOf(overlay.document);
    this.personOf = personsOf(overlay.document);
    this.entityOf = entitiesOf(overlay.document, this.phrases, overlay.modelChains);
    this.byKey = new Map(overlay.slots.map((slot) => [slotKey(slot), slot]));
    this.byPredicate = group(overlay.slots, ({ predicate }) => predicate);
    let [hosts, asides] = [0, 0];
    this.sentenceLabels = overlay.document.sentences.map(({ parenthesis, gap }) => {
      hosts += gap ? gap.sentences - 1 : 0;
      if (parenthesis) return `${hosts}${String.fromCharCode(97 + (asides++ % 26))}`;
      asides = 0;
      return String(++hosts);
    });
  }

  /** It does not fit on the screen, so its text needs all the room that it can get. */
  get isLong(): boolean {
    return this.sentenceLabels.length > FEW_SENTENCES;
  }

  /** Any phrase has every slot, though most are empty. */
  slot(slot: Slot): OverlaySlot {
    const gold = this.overlay.annotated ? LEFT_EMPTY : undefined;
    return this.byKey.get(slotKey(slot)) ?? { predicate: slot.predicate, case: slot.case, answer: "none", gold };
  }

  /** None, unless one side takes the phrase for a predicate. */
  slotsOf(predicate: PhraseId): readonly OverlaySlot[] {
    return this.byPredicate.get(predicate) ?? [];
  }

  nounSlotsOf(noun: PhraseId): readonly NounSlot[] {
    return this.overlay.nounSlots.filter(({ predicate }) => predicate === noun);
  }

  /** Undefined unless two runs are compared. */
  otherAnswer(slot: AnySlot): OtherAnswer | undefined {
    const { otherAnswers } = this.overlay;
    return otherAnswers && (otherAnswers.get(slotKey(slot)) ?? { answer: "none", gold: LEFT_EMPTY });
  }

  /** The phrase that holds a character of the document's text. */
  phraseAt(offset: number): PlacedPhrase | undefined {
    return this.phrases.all[bisector(({ end }: PlacedPhrase) => end).right(this.phrases.all, offset)];
  }

  compound(id: PhraseId): readonly Phrase[] {
    return compoundOf(this.overlay.document, this.phrases.get(id));
  }

  name(filler: Filler): string {
    return typeof filler === "string" ? filler : mentionName(this.overlay.document, this.phrases.get(filler));
  }

  /** Who 著者 or 読者 is where a predicate is said, in a transcript. */
  person(referent: string, predicate: PhraseId): string | undefined {
    return this.personOf(referent, this.phrases.get(predicate).sentence);
  }

  /** Tells two mentions of one name apart: 先生②. */
  distinctName(filler: Filler): string {
    if (typeof filler === "string") return filler;
    const phrases = () => this.phrases.all.map(({ phrase }) => phrase);
    this.marks ??= new Map(occurrenceMarks(phrases()).map((mark, i) => [this.phrases.all[i].phrase.id, mark]));
    return this.name(filler) + this.marks.get(filler);
  }

  predicateName(id: PhraseId): string {
    return predicateName(this.phrases.get(id).phrase);
  }

  /** Parentheses do not count as sentences. Negative if the phrase comes in a later one. */
  sentencesBack(predicate: PhraseId, phrase: PhraseId): number {
    const number = (id: PhraseId) => Number.parseInt(this.sentenceLabels[this.phrases.get(id).sentence], 10);
    return number(predicate) - number(phrase);
  }

  /** Whether an argument is omitted: not linked to its predicate by a dependency. */
  isZero(predicate: PhraseId, argument: PhraseId | string): boolean {
    const placed = typeof argument === "string" ? argument : this.phrases.get(argument);
    return argumentType(this.phrases.get(predicate), placed) !== "INTRA_D";
  }

  /** Whether the prose marks a slot with φ. Event nouns omit nearly everything, and are left to the tree. */
  hasZeroPronoun({ predicate, answer, gold }: OverlaySlot): boolean {
    if (!isVerbal(this.overlay.document, this.phrases.get(predicate))) return false;
    return gold?.required ? gold.type !== "INTRA_D" : answer !== "none" && this.isZero(predicate, answer);
  }

  /** The slot to select by default: a proposal or an error, then a zero pronoun, then any that is filled. */
  bestSlot(slots: readonly OverlaySlot[]): OverlaySlot | undefined {
    return (
      slots.find((slot) => slot.proposed || isWrong(slot)) ??
      slots.find((slot) => this.hasZeroPronoun(slot)) ??
      slots.find(isFilled) ??
      slots[0]
    );
  }
}
