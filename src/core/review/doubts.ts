import { rollup, sum } from "d3-array";
import type { Answer, Prediction } from "../analysis/cascade/trace.ts";
import type { Analysis } from "../analyzer.ts";
import type { Doc, PhraseId } from "../document/document.ts";
import { type Fault, faultsOf } from "../document/faults.ts";
import { type FillerFault, fillerFaultsOf } from "../document/filler-faults.ts";
import { goldOf } from "../document/gold.ts";
import { argumentName } from "../document/names.ts";
import { type Case, type Filler, roleOf, targetText } from "../document/relation.ts";
import type { Action } from "../edits/actions.ts";
import { describeTags } from "../edits/describe.ts";
import { endOf, Layout } from "../edits/layout.ts";
import type { Request } from "../edits/ledger.ts";
import type { Pointer } from "../edits/relations.ts";
import type { DOUBT_VERDICTS, Subject } from "../edits/transaction.ts";
import { headAt } from "../edits/tree.ts";
import { alignWithGold, compareSlots, isError, judgeSlots, type Outcome } from "../evaluation/compare.ts";

interface Place {
  readonly document: string;
  /** Where its phrase starts in the document's text. */
  readonly at: number;
  readonly subject: Subject;
  /** The actions that "gold is wrong" applies. Empty if the right value is unknown. */
  readonly fix: readonly Action[];
}

export interface Disagreement extends Place {
  readonly kind: "disagreement";
  readonly case: Case;
  readonly outcome: Outcome;
  /** Gold's fillers as `describeTags` writes them. */
  readonly gold: string;
  /** Absent where the model leaves the slot empty. */
  readonly answer?: { readonly target: Pointer; readonly text: string };
  /** The probability of the answer, from a judge that has probabilities. */
  readonly confidence?: number;
  /** The log odds of the answer against gold. For a judge without probabilities, the margin of its narrowest win. */
  readonly strength: number;
  /** The model was trained on this document, so it tends to repeat gold's mistakes instead of finding them. */
  readonly trainedOn: boolean;
}

export interface BrokenRule extends Place {
  readonly kind: "fault";
  readonly fault: Fault | FillerFault;
}

export type Doubt = Disagreement | BrokenRule;

/** A model's answers for one document. An `Analysis` has this shape, and its traces improve the ranking. */
export interface Opinion {
  readonly document: Doc;
  /** Absent for another system's file, which is assumed to have answered every slot with equal confidence. */
  readonly predictions?: readonly Prediction[];
  readonly trace?: Analysis["trace"];
  readonly trainedOn?: boolean;
}

/** The doubts about one document. Without a model's answers, only the rules are checked. */
export function doubtsOf(document: string, gold: Doc, opinion?: Opinion): Doubt[] {
  const layout = new Layout(gold);
  const brokenRules = [...faultsOf(gold), ...fillerFaultsOf(gold)].map((fault) =>
    brokenRuleOf(document, layout, fault),
  );
  return [...(opinion ? disagreementsOf(document, layout, opinion) : []), ...brokenRules];
}

/** The model's most confident disagreements first, then the faults in reading order. */
export function rankDoubts(doubts: readonly Doubt[]): Doubt[] {
  const disagreements = doubts.filter((doubt) => doubt.kind === "disagreement");
  return [...disagreements.sort((a, b) => b.strength - a.strength), ...doubts.filter(({ kind }) => kind === "fault")];
}

/** The one transaction that gives a verdict. "Gold is wrong" also makes the doubt's fix. */
export function ruleOnDoubt(doubt: Doubt, verdict: (typeof DOUBT_VERDICTS)[number]): Request {
  const { document, subject, fix } = doubt;
  const actions = verdict === "gold is wrong" ? fix : [];
  return { document, origin: "review", actions, remark: { subject, verdict } };
}

/** A slot that the model was never asked about is no disagreement. */
function disagreementsOf(document: string, layout: Layout, opinion: Opinion): Disagreement[] {
  const { inGold } = alignWithGold(opinion.document, layout.doc);
  // Our parse may cut gold's predicate in two. As in scoring, the first answer that either part gives is taken.
  const predictions = rollup(
    opinion.predictions ?? [],
    (parts) => parts.find(({ answer }) => answer !== "none") ?? parts[parts.length - 1],
    (each) => `${inGold(each.predicate)} ${each.case}`,
  );
  const fillerOf = (answer: Answer) => {
    if (answer === "none") return undefined;
    return typeof answer === "string" ? answer : inGold(answer);
  };
  const answerTo = (predicate: PhraseId, name: Case) =>
    fillerOf(predictions.get(`${predicate} ${name}`)?.answer ?? "none");
  const slots = opinion.predictions
    ? judgeSlots(layout.doc, goldOf(layout.doc), answerTo)
    : compareSlots(layout.doc, opinion.document);
  const pointTo = (filler: Filler) => {
    if (typeof filler === "string") return { target: filler, text: filler };
    const { at, phrases } = layout.get("phrase", filler);
    return { target: at, text: argumentName(phrases[0]) };
  };
  return slots.flatMap(({ predicate, case: label, outcome, gold, answer: given }): Disagreement[] => {
    const prediction = predictions.get(`${predicate} ${label}`);
    if ((opinion.predictions && !prediction) || !isError(outcome)) return [];
    const { at, span } = layout.get("phrase", predicate);
    const answer = given && pointTo(given.filler);
    const isGold = (candidate: Answer) => {
      const filler = fillerOf(candidate);
      return filler === undefined ? !gold.required : gold.accepted.includes(filler);
    };
    const disagreement: Disagreement = {
      kind: "disagreement",
      document,
      at,
      subject: { queue: "doubts", span, topic: label },
      fix: [answer ? { kind: "fill", at, label, target: answer.target } : { kind: "clear", at, label }],
      case: label,
      outcome,
      gold: describeTags(layout.tags(gold.relations, label)),
      answer,
      confidence: prediction?.confidence,
      strength: prediction ? strengthOf(prediction, opinion, isGold) : 0,
      trainedOn: opinion.trainedOn ?? false,
    };
    return [disagreement];
  });
}

/**
 * Ranking by confidence alone would fill the queue with slots that the model is sure are empty. The odds also weigh
 * how unlikely gold is. Without a trace, gold's probability is taken to be 1 − confidence.
 */
function strengthOf(prediction: Prediction, opinion: Opinion, isGold: (candidate: Answer) => boolean): number {
  const { confidence, decided } = prediction;
  if (confidence === undefined) return decided?.margin ?? 0;
  const trace = opinion.trace?.(prediction);
  const golden = typeof trace === "object" ? trace.candidates.filter(({ answer }) => isGold(answer)) : [];
  const gold = golden.length > 0 ? sum(golden, ({ probability }) => probability) : 1 - confidence;
  return Math.log(confidence / Math.max(gold, Number.EPSILON));
}

function brokenRuleOf(document: string, layout: Layout, fault: BrokenRule["fault"]): BrokenRule {
  const unit = "unit" in fault && fault.unit === "bunsetsu" ? "bunsetsu" : "phrase";
  const piece = layout.get(unit, fault.phrase);
  const { at, span } = piece;
  const topic =
    "relation" in fault ? `link ${roleOf(fault.relation.label)} ${targetText(fault.relation.target)}` : `head ${unit}`;
  // In the corpora the fault is in the bunsetsu's tree, so the fix copies the head from the base phrases' tree.
  const head = headAt(layout, layout.holding("phrase", endOf(piece) - 1));
  const fix: Action[] = unit === "bunsetsu" ? [{ kind: "attach", unit, at, head }] : [];
  return { kind: "fault", document, at, subject: { queue: "doubts", span, topic }, fix, fault };
}
