import { least } from "d3-array";
import { readSalience } from "../analysis/candidates/salience.ts";
import { SALIENCE_SLOTS, type SalienceSlot } from "../analysis/cascade/trace.ts";
import {
  argumentType,
  type Doc,
  documentText,
  type PhraseId,
  type Phrases,
  type PlacedPhrase,
  phrasesOf,
  sentenceText,
} from "../document/document.ts";
import { type ArgumentType, type Filler, isCase, type ScoredRelation } from "../document/relation.ts";
import type { SlotRow } from "../formats/slots.ts";
import type { Parse } from "../syntax/parse.ts";
import { coreOf } from "./align.ts";
import { type Diagnosis, diagnoser, type Stages } from "./causes.ts";
import { type ComparedSlot, compareSlots, isError, type Outcome, slotKey } from "./compare.ts";
import { mentionName } from "./mention.ts";
import { compareNouns } from "./nouns.ts";
import { type Phenomenon, phenomenaOf } from "./phenomena.ts";

/** One run's output for one document. */
export interface Annotation {
  readonly document: Doc;
  /** Another system's file has none. */
  readonly stages?: Stages;
  /** What an imported run says of its answers, by `slotKey` in gold's phrases. */
  readonly confidences?: ReadonlyMap<string, number>;
  /** The lemmas of the predicates that its model was trained on. */
  readonly seen?: ReadonlySet<string>;
  /** Its model was trained on this very document. */
  readonly trainedOn?: boolean;
}

/** Some characters of a document's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Argument {
  readonly type: ArgumentType;
  readonly name: string;
  /** Absent for an exophor. */
  readonly span?: Span;
}

/** How a run did on a slot. */
export interface Attempt {
  /** The nearest mention of gold's type. Absent if gold requires no argument and the run got no credit. */
  readonly gold?: Argument;
  readonly answer?: Argument;
  readonly outcome: Outcome;
}

/** A row of the error analysis: a slot that gold or a run fills, with all that it can be filtered by. */
export interface Finding extends Attempt, Diagnosis {
  readonly document: { readonly id: string; readonly text: string; readonly sentenceStarts: readonly number[] };
  readonly sentence: { readonly id: string; readonly text: string };
  /** The predicate's place in its sentence, and in the text. */
  readonly phrase: number;
  readonly span: Span;
  /** A character of the predicate, by which the document view finds the slot in any parse. */
  readonly at: number;
  /** Its dictionary form: 逮捕する for 逮捕された. */
  readonly predicate: string;
  readonly case: ScoredRelation;
  readonly kind: ComparedSlot["kind"];
  /** These describe gold's antecedent, if it is in the text: its particles, sentences back, and salience slot. */
  readonly particle?: string;
  readonly distance?: number;
  readonly salience?: SalienceSlot | "unlisted";
  readonly phenomena: readonly Phenomenon[];
  /** The result of the run that this one is compared with. */
  readonly other?: Attempt;
  /** In the concordance of one annotation, its row in the table of slots. */
  readonly slot?: SlotRow;
  /** The user's own. */
  readonly tags?: readonly string[];
  readonly note?: string;
}

type AnySlot = ComparedSlot<ScoredRelation>;

const isArgumentSlot = (slot: AnySlot): slot is ComparedSlot => isCase(slot.case);

/** `parse` is gold's own phrases and trees, as the analyzer reads them. Without `system`, nothing is answered. */
export const findingsOf = (gold: Doc, parse: Parse, system: Annotation | undefined) =>
  describe(compareSlots(gold, system?.document), gold, parse, system);

/** As `findingsOf`, for bridging and coreference. They have no stages, and no phenomena. */
export const nounFindingsOf = (gold: Doc, parse: Parse, system: Annotation | undefined) =>
  describe(compareNouns(gold, system?.document), gold, parse, system);

function describe(slots: readonly AnySlot[], goldDoc: Doc, parse: Parse, system: Annotation | undefined): Finding[] {
  const phrases = phrasesOf(goldDoc);
  const places = new Map(phrases.all.map(({ phrase }, place) => [phrase.id, place]));
  const parsed = (id: PhraseId) => parse.phrases[places.get(id) as number];
  const { lists } = readSalience(parse);
  const sentenceStarts = phrases.all.filter(({ index }) => index === 0).map(({ start }) => start);
  const document = { id: goldDoc.id, text: documentText(goldDoc), sentenceStarts };
  const sentences = goldDoc.sentences.map((sentence) => ({ id: sentence.id, text: sentenceText(sentence) }));
  const diagnose = system?.stages && diagnoser(system.stages, goldDoc);

  const fitsOtherCase = ({ predicate, answer, outcome }: AnySlot) =>
    answer !== undefined &&
    isError(outcome) &&
    slots.some((other) => other.predicate === predicate && other.gold.accepted.includes(answer.filler));

  return slots.map((slot): Finding => {
    const { gold, answer, outcome } = slot;
    const placed = phrases.get(slot.predicate);
    const predicate = parsed(slot.predicate);
    const mention = gold.required || outcome === "correct" ? nearestMention(slot, phrases) : undefined;
    const antecedent = typeof mention === "number" ? parsed(mention) : undefined;
    const mentions = gold.accepted.filter((filler) => typeof filler === "number").map(parsed);
    const list = lists[predicate.id];
    const rank = list.findIndex((holder) => holder && mentions.includes(holder));
    const { cause, margin, confidence, at = coreOf(placed) } = (isArgumentSlot(slot) && diagnose?.(slot)) || {};
    return {
      document,
      sentence: sentences[placed.sentence],
      phrase: placed.index,
      span: { start: placed.start, end: placed.end },
      at,
      predicate: predicate.verb,
      case: slot.case,
      kind: slot.kind,
      gold: mention === undefined ? undefined : argumentOf(mention, placed, goldDoc, phrases),
      answer: answer && argumentOf(answer.filler, placed, goldDoc, phrases),
      outcome,
      cause,
      margin,
      confidence: confidence ?? system?.confidences?.get(slotKey(slot)),
      particle: antecedent?.particle,
      distance: antecedent && predicate.sentence.turn - antecedent.sentence.turn,
      salience: antecedent && (SALIENCE_SLOTS[rank] ?? "unlisted"),
      phenomena: !isArgumentSlot(slot)
        ? []
        : phenomenaOf({
            predicate,
            omitted: gold.type === "INTRA_D" ? undefined : antecedent,
            otherTopic: rank === 0 ? undefined : list[0],
            answerFitsOtherCase: fitsOtherCase(slot),
            seen: system?.seen,
          }),
    };
  });
}

/** A slot is scored under one type, even if gold accepts several. This is the nearest mention of that type. */
function nearestMention({ predicate, gold }: AnySlot, phrases: Phrases): Filler | undefined {
  const from = phrases.get(predicate);
  const place = (filler: Filler) => (typeof filler === "string" ? filler : phrases.get(filler));
  return least(
    gold.accepted.filter((filler) => argumentType(from, place(filler)) === gold.type),
    (filler) => (typeof filler === "string" ? 0 : Math.abs(phrases.get(filler).start - from.start)),
  );
}

function argumentOf(filler: Filler, predicate: PlacedPhrase, doc: Doc, phrases: Phrases): Argument {
  if (typeof filler === "string") return { type: "EXO", name: filler };
  const placed = phrases.get(filler);
  const span = { start: placed.start, end: placed.end };
  return { type: argumentType(predicate, placed), name: mentionName(doc, placed), span };
}

/** Names a slot in its corpus. */
export const addressOf = ({ document, span, case: name }: Finding) => `${document.id} ${span.start} ${name}`;

const UNTOUCHED = { gold: undefined, answer: undefined, outcome: "excused" } as const;
const UNDIAGNOSED = { cause: undefined, margin: undefined, confidence: undefined };

/** One document's findings in two runs, side by side. A slot that only `theirs` fills was rightly left empty. */
export function sideBySide(ours: readonly Finding[], theirs: readonly Finding[]): Finding[] {
  const keyOf = ({ span, case: name }: Finding) => `${span.start} ${name}`;
  const attemptOf = ({ gold, answer, outcome }: Attempt) => ({ gold, answer, outcome });
  const unmatched = new Map(theirs.map((finding) => [keyOf(finding), finding]));
  const both = ours.map((finding): Finding => {
    const other = attemptOf(unmatched.get(keyOf(finding)) ?? UNTOUCHED);
    unmatched.delete(keyOf(finding));
    return { ...finding, other };
  });
  for (const finding of unmatched.values()) {
    const phenomena = finding.phenomena.filter((name) => name !== "wrong-case");
    both.push({ ...finding, ...UNTOUCHED, ...UNDIAGNOSED, phenomena, other: attemptOf(finding) });
  }
  return both.sort((a, b) => a.span.start - b.span.start);
}

/** Whether either run is credited or charged for the slot. */
export const isCounted = ({ outcome, other }: Finding) =>
  outcome !== "excused" || (other !== undefined && other.outcome !== "excused");
