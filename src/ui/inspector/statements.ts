import type { Answer, Match, Pool, Trace } from "../../core/analysis/cascade/trace.ts";
import { phraseText } from "../../core/document/document.ts";
import { targetText } from "../../core/document/relation.ts";
import { isError } from "../../core/evaluation/compare.ts";
import type { DocumentIndex, OverlaySlot } from "../../state/document/document-index.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { decimal } from "../text/numbers.ts";

/** One sentence on a slot, or on one of its candidates. */
export interface Statement {
  readonly tone: "good" | "bad" | "model" | "plain";
  readonly headline: string;
  readonly detail: string;
}

/** 著者 (writer). Japanese needs no gloss. */
export const withGloss = (exophor: string, { exophors }: Catalogue) =>
  exophors[exophor] ? `${exophor} (${exophors[exophor]})` : exophor;

export function nameOf(docIndex: DocumentIndex, answer: Answer, text: Catalogue): string {
  if (answer === "none") return text.none;
  return typeof answer === "string" ? withGloss(answer, text) : docIndex.distinctName(answer);
}

/** For an answer that has no trace. */
function outcomeOf({ gold }: Pick<OverlaySlot, "gold">, detail: string, text: Catalogue): Statement {
  const outcome = gold?.outcome ?? "excused";
  const tone = isError(outcome) ? "bad" : outcome === "correct" ? "good" : "plain";
  return { tone, headline: text.runs.outcomes[outcome], detail };
}

export function statementOf({ docIndex, slot, noun, displaced, inspection }: View, text: Catalogue): Statement {
  if (noun) return outcomeOf(noun, text.errors.glosses[noun.case], text);
  if (displaced) {
    const joined = phraseText(docIndex.phrases.get(slot.predicate).phrase);
    return outcomeOf(slot, text.runs.joined(displaced.goldName, joined), text);
  }
  if (inspection === "imported") return outcomeOf(slot, text.runs.noTrace, text);
  const { statements } = text;
  const goldNames = slot.gold?.relations.map(({ target }) => targetText(target)) ?? [];
  const [goldName = ""] = goldNames;
  if (typeof inspection === "string") {
    const subject = inspection === "not a predicate" ? docIndex.predicateName(slot.predicate) : slot.case;
    const detail = statements[inspection](subject);
    if (!slot.gold?.required) return { tone: "plain", headline: statements.notAsked, detail };
    return { tone: "bad", headline: statements.missed, detail: detail + statements.goldIs(goldName) };
  }

  const { trace, blame, closest } = inspection;
  if (blame?.kind === "not a candidate") {
    const wanted = slot.gold?.accepted.at(0);
    const detail =
      wanted === undefined ? statements.noPhrase(goldName) : whyExcluded(docIndex, inspection, wanted, text);
    return { tone: "bad", headline: statements.neverCandidate, detail };
  }
  if (blame?.kind === "lost" && blame.match.loser === "none") {
    const { winner, stage, margin } = blame.match;
    const detail = statements.needsNothing(nameOf(docIndex, winner, text), stage, decimal(margin));
    return { tone: "bad", headline: statements.spurious, detail };
  }
  /** Gold's label may name one mention, and the match be played by another. */
  function alias(answer: Answer): string {
    const name = answer === "none" ? text.none : docIndex.name(answer);
    const isNamed = goldName.includes(name) || name.includes(goldName);
    return isNamed || goldNames.length !== 1 ? "" : statements.corefers(nameOf(docIndex, answer, text), goldName);
  }
  if (blame?.kind === "lost") {
    const { headline, detail } = lossIn(docIndex, inspection, blame.match, text);
    return { tone: "bad", headline, detail: detail + alias(blame.match.loser) };
  }

  const name = nameOf(docIndex, trace.answer, text);
  const detail = closest
    ? statements.closest(name, nameOf(docIndex, closest.loser, text), closest.stage, decimal(closest.margin))
    : statements.unopposed(name);
  if (trace.answer === "none") return { tone: blame ? "good" : "plain", headline: statements.noArgument, detail };
  return blame
    ? { tone: "good", headline: statements.correct, detail: detail + alias(trace.answer) }
    : { tone: "model", headline: statements.chosen(name), detail };
}

export function whyNot(
  docIndex: DocumentIndex,
  explanation: SlotExplanation,
  rival: Answer,
  text: Catalogue,
): Omit<Statement, "tone"> {
  if (rival === explanation.trace.answer)
    return { headline: "", detail: text.statements.isAnswer(nameOf(docIndex, rival, text)) };
  const lost = explanation.trace.matches.find(({ loser }) => loser === rival);
  if (lost) return lossIn(docIndex, explanation, lost, text);
  return { headline: text.statements.neverCandidate, detail: whyExcluded(docIndex, explanation, rival, text) };
}

function lossIn(
  docIndex: DocumentIndex,
  { trace }: SlotExplanation,
  { stage, winner, loser, margin }: Match,
  text: Catalogue,
) {
  const pool = trace.candidates.find(({ answer }) => answer === loser)?.pool as Pool;
  const tell = stage === pool ? text.statements.lostInPool : text.statements.lostAsFinalist;
  const names = [nameOf(docIndex, loser, text), nameOf(docIndex, winner, text)] as const;
  const detail =
    loser === "none" ? text.statements.lost(...names, decimal(margin)) : tell(...names, pool, decimal(margin));
  return { headline: text.statements.lostAt(stage), detail: detail + laterLoss(docIndex, trace, winner, text) };
}

/** What became of a match's winner, unless it is the answer. */
function laterLoss(docIndex: DocumentIndex, { matches, answer }: Trace, winner: Answer, text: Catalogue): string {
  const next = matches.find(({ loser }) => loser === winner);
  if (!next) return "";
  const names = [nameOf(docIndex, winner, text), nameOf(docIndex, answer, text)] as const;
  return next.winner === answer ? text.statements.thenLost(...names, next.stage) : text.statements.thenOut(...names);
}

function whyExcluded(
  docIndex: DocumentIndex,
  { exclusions }: SlotExplanation,
  answer: Answer,
  text: Catalogue,
): string {
  const exclusion = exclusions.get(answer);
  return (exclusion ? text.statements.exclusions[exclusion] : text.statements.noExophors)(
    nameOf(docIndex, answer, text),
  );
}
