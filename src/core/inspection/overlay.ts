import { group, max } from "d3-array";
import type { Answer, SalienceEntry } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import { type Chains, chainsOf } from "../document/chains.ts";
import { type Doc, type Phrase, type PhraseId, phrasesOf } from "../document/document.ts";
import type { GoldSlot } from "../document/gold.ts";
import { predicateName } from "../document/names.ts";
import type { StartFrom } from "../document/outline.ts";
import type { Page } from "../document/pages.ts";
import { CASES, type Filler, type NounRelation, type Relation, type Slot } from "../document/relation.ts";
import { alignPhrases } from "../evaluation/align.ts";
import { alignWithGold, compareSlots, type Outcome, slotKey } from "../evaluation/compare.ts";
import { compareNouns } from "../evaluation/nouns.ts";
import type { Accepted, Proposal } from "../review/proposals.ts";
import type { OtherAnswer } from "./runs.ts";

export interface OverlaySlot extends Slot {
  /** "none" also where the model was not asked. */
  readonly answer: Answer;
  /** Of the answer's narrowest win. */
  readonly margin?: number;
  /** Set if the answer is unsure. */
  readonly runnerUp?: Answer;
  readonly confidence?: number;
  /** Absent without an annotation, and for an answer that the scorer passes over. */
  readonly gold?: GoldSlot & { readonly outcome: Outcome };
  /** The answer is waiting to be accepted or rejected. */
  readonly proposed?: boolean;
}

/** A noun's bridging or coreference. */
export type NounSlot = Omit<OverlaySlot, "case"> & { readonly case: NounRelation };

/** A gold predicate's slot that has no cell, since our parse joins it to a phrase whose own slot is there. */
export interface DisplacedSlot extends OverlaySlot {
  /** Where gold's phrase starts in the text, and what it is called. */
  readonly goldStart: number;
  readonly goldName: string;
}

export type AnySlot = OverlaySlot | NounSlot;

/** What editing a document needs beyond its overlay. Places in it are offsets in the text. */
export interface Worksheet {
  /** The id of its corpus, and its name there. */
  readonly corpus: string;
  readonly name: string;
  /** As edited. Unlike the overlay's, it always has the file's phrases, and has its memos and bunsetsu. */
  readonly doc: Doc;
  readonly done: boolean;
  /** New text that is not done. The model proposes, and nothing that it says is an error. */
  readonly isDraft: boolean;
  readonly proposals: readonly Proposal[];
  readonly accepted: readonly Accepted[];
}

/** A page, by its sentences' places in the excerpt. */
interface ShownPage extends Page {
  readonly index: number;
  /** Where each page of the document starts in its text. */
  readonly starts: readonly number[];
}

/** An analysis with gold laid over it. Every id in it is the analysis's, so traces need no translating. */
export interface Overlay {
  /** The phrases and the tree that the model worked from. Its relations are gold's, if there is gold. */
  readonly document: Doc;
  readonly annotated: boolean;
  /** Gold is still being written, or the model is hidden, so no slot is an error. */
  readonly isUnscored?: boolean;
  /** In reading order: those that the model was asked about, and those that gold fills. */
  readonly slots: readonly OverlaySlot[];
  readonly displaced?: readonly DisplacedSlot[];
  /** Those that either side fills. None without gold, since `document` then has the model's own links. */
  readonly nounSlots: readonly NounSlot[];
  /** By `slotKey`, where two runs are compared. */
  readonly otherAnswers?: ReadonlyMap<string, OtherAnswer>;
  readonly modelChains: Chains;
  /** The file's head for each phrase that the tree attaches elsewhere. */
  readonly fileHeads: ReadonlyMap<PhraseId, PhraseId>;
  readonly salience: readonly SalienceEntry[];
  /** For a long document, of which `document` is an excerpt. */
  readonly page?: ShownPage;
  /** Absent for text that is in no corpus. */
  readonly worksheet?: Worksheet;
}

/** The part of an analysis that is plain data. */
export type Answers = Pick<Analysis, "document" | "predictions" | "salience">;

export { slotKey };

/** Gold's word on a slot that both sides leave empty. */
export const LEFT_EMPTY: NonNullable<OverlaySlot["gold"]> = {
  relations: [],
  accepted: [],
  required: false,
  optional: false,
  outcome: "excused",
};

export function overlayOf(analysis: Answers, gold: Doc | undefined, startFrom: StartFrom): Overlay {
  const { document, predictions, salience } = analysis;
  const slots = predictions.map(
    ({ decided, ...prediction }): OverlaySlot => ({ ...prediction, margin: decided?.margin }),
  );
  const plain = {
    document,
    annotated: false,
    slots,
    nounSlots: [],
    modelChains: chainsOf(document),
    fileHeads: new Map(),
    salience,
  };
  if (!gold) return { ...plain, slots: slots.sort(inReadingOrder) };

  const bridge = bridgeBetween(document, gold);
  const fileHeads = new Map<PhraseId, PhraseId>();
  const withGold = (phrase: Phrase): Phrase => {
    const twin = bridge.twin(phrase.id);
    const head = twin.head === null ? phrase.id : bridge.inAnalysis(twin.head);
    const ownHead = phrase.head === null ? null : bridge.inGold(phrase.head);
    if (head !== phrase.id && ownHead !== twin.head && ownHead !== twin.id) fileHeads.set(phrase.id, head);
    return {
      ...phrase,
      ...(twin.memo !== undefined && { memo: twin.memo }),
      morphemes: startFrom === "text" ? phrase.morphemes : twin.morphemes,
      relations: bridge.goldWithin(phrase.id).flatMap(({ relations }) => relations.map(bridge.relation)),
    };
  };
  const sentences = document.sentences.map((sentence) => ({ ...sentence, phrases: sentence.phrases.map(withGold) }));
  const judged = judge(slots, compareSlots(gold, document), bridge);
  const nounSlots = compareNouns(gold, document).map((slot) => nounSlotOf(slot, bridge));
  return { ...plain, document: { ...document, sentences }, annotated: true, ...judged, nounSlots, fileHeads };
}

const inReadingOrder = (a: Slot, b: Slot) => a.predicate - b.predicate || CASES.indexOf(a.case) - CASES.indexOf(b.case);

/** The ways between an analysis and gold, whose phrases differ when the analysis started from text. */
function bridgeBetween(analysed: Doc, gold: Doc) {
  const { phrases, inGold } = alignWithGold(analysed, gold);
  const goldPhrases = phrasesOf(gold);
  const aligned = alignPhrases(goldPhrases, phrases);
  const inAnalysis = (id: PhraseId) => aligned.get(id) as PhraseId;
  const ids = phrases.all.map(({ phrase }) => phrase.id);
  const standIns = group(ids, inGold);
  const within = group(goldPhrases.all, ({ phrase }) => inAnalysis(phrase.id));
  return {
    inGold,
    inAnalysis,
    goldPhrases,
    twin: (id: PhraseId) => goldPhrases.get(inGold(id)).phrase,
    /** The analysed phrases that the scorer takes for a gold one. */
    standIns: (id: PhraseId) => standIns.get(id) ?? [],
    goldWithin: (id: PhraseId) => (within.get(id) ?? []).map(({ phrase }) => phrase),
    relation: ({ target, ...rest }: Relation): Relation => ({
      ...rest,
      target: target.kind === "phrase" ? { ...target, phrase: inAnalysis(target.phrase) } : target,
    }),
  };
}

function nounSlotOf(
  { predicate, case: name, gold, answer, outcome }: ReturnType<typeof compareNouns>[number],
  bridge: ReturnType<typeof bridgeBetween>,
): NounSlot {
  const inAnalysis = (filler: Filler) => (typeof filler === "string" ? filler : bridge.inAnalysis(filler));
  const accepted = gold.accepted.map(inAnalysis);
  // A chain is not tagged on each of its mentions, so the nearest earlier one stands for it.
  const nearest = name === "=" ? max(accepted.filter((filler) => typeof filler === "number")) : undefined;
  const relations: Relation[] =
    nearest === undefined
      ? gold.relations.map(bridge.relation)
      : [{ label: name, target: { kind: "phrase", phrase: nearest, text: "" } }];
  return {
    predicate: bridge.inAnalysis(predicate),
    case: name,
    answer: answer ? inAnalysis(answer.filler) : "none",
    gold: { ...gold, relations, accepted, outcome },
  };
}

function judge(
  asked: readonly OverlaySlot[],
  compared: ReturnType<typeof compareSlots>,
  bridge: ReturnType<typeof bridgeBetween>,
): Pick<Overlay, "slots" | "displaced"> {
  const displaced: DisplacedSlot[] = [];
  const slots = new Map(
    asked.map((slot) => [slotKey(slot), slot.answer === "none" ? { ...slot, gold: LEFT_EMPTY } : slot]),
  );
  const inGold = (answer?: Answer) => (typeof answer === "number" ? bridge.inGold(answer) : answer);
  const standIns = (filler: Filler): Filler[] => (typeof filler === "string" ? [filler] : bridge.standIns(filler));

  for (const { predicate: goldPredicate, case: name, gold, answer, outcome } of compared) {
    const at = (predicate: PhraseId) => slots.get(slotKey({ predicate, case: name }));
    const answering = answer && bridge.standIns(goldPredicate).find((id) => inGold(at(id)?.answer) === answer.filler);
    const predicate = answering ?? bridge.inAnalysis(goldPredicate);
    const slot = at(predicate) ?? { predicate, case: name, answer: "none", gold: LEFT_EMPTY };
    const [relations, accepted] = [gold.relations.map(bridge.relation), gold.accepted.flatMap(standIns)];
    const judged = { ...gold, relations, accepted, outcome };
    // Where our parse joins two of gold's predicates, the cell goes to the one that the scorer takes it for.
    if (bridge.inGold(predicate) !== goldPredicate && slot.gold !== LEFT_EMPTY) {
      const { start: goldStart, phrase } = bridge.goldPhrases.get(goldPredicate);
      displaced.push({
        predicate,
        case: name,
        answer: "none",
        gold: judged,
        goldStart,
        goldName: predicateName(phrase),
      });
    } else slots.set(slotKey(slot), { ...slot, gold: judged });
  }
  return { slots: [...slots.values()].sort(inReadingOrder), displaced };
}
