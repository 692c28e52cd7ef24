import * as v from "valibot";
import type { Prediction } from "../analysis/cascade/trace.ts";
import { chainsOf } from "../document/chains.ts";
import { conventionOf, type Doc, type PhraseId, type Phrases, phrasesOf } from "../document/document.ts";
import { fillerOf, mentionOf } from "../document/gold.ts";
import { argumentName } from "../document/names.ts";
import {
  CASES,
  CONVENTIONS,
  EXOPHORS,
  type Filler,
  type Relation,
  SCORED_RELATIONS,
  slotOf,
  type Target,
} from "../document/relation.ts";
import { coreOf, phraseAt } from "../evaluation/align.ts";
import { slotKey } from "../evaluation/compare.ts";
import type { Annotation } from "../evaluation/findings.ts";
import { antecedentsOf } from "../evaluation/nouns.ts";

// These shapes are stored. A phrase goes by its last content character, in UTF-16 code units of its document's text.
// That is how the scorer aligns phrases, so an answer stays on its words when gold's boundaries are corrected.

const OFFSET = v.pipe(v.number(), v.integer(), v.minValue(0));

const ANSWER = v.object({
  at: OFFSET,
  relation: v.picklist(SCORED_RELATIONS),
  /** Absent where the system says that there is none. */
  argument: v.optional(v.union([OFFSET, v.picklist(EXOPHORS)])),
  confidence: v.optional(v.number()),
});
export type ImportedAnswer = v.InferOutput<typeof ANSWER>;

/** What another system says of one document. */
export const DOCUMENT_ANSWERS = v.object({ convention: v.picklist(CONVENTIONS), answers: v.array(ANSWER) });
export type DocumentAnswers = v.InferOutput<typeof DOCUMENT_ANSWERS>;

/** All of a system's document that the scorer would look at. */
export function answersIn(system: Doc): DocumentAnswers {
  const phrases = phrasesOf(system);
  const placeOf = (filler: Filler) => (typeof filler === "string" ? filler : coreOf(phrases.get(filler)));
  const antecedents = antecedentsOf(chainsOf(system), phrases);
  const answers = phrases.all.flatMap((placed) => {
    const at = coreOf(placed);
    const own = placed.phrase.relations.flatMap((tag): ImportedAnswer[] => {
      const [relation, filler] = [slotOf(tag.label), fillerOf(mentionOf(tag), placed, phrases)];
      return relation && filler !== undefined ? [{ at, relation, argument: placeOf(filler) }] : [];
    });
    const antecedent = antecedents.get(placed.phrase.id);
    return antecedent === undefined ? own : [...own, { at, relation: "=" as const, argument: placeOf(antecedent) }];
  });
  return { convention: conventionOf(system), answers };
}

/** The answers on gold's own phrases and trees. Of two that fall in one slot, the first is kept. */
export function annotationFrom(gold: Doc, { convention, answers }: DocumentAnswers): Annotation {
  const phrases = phrasesOf(gold);
  const relations = new Map<PhraseId, Relation[]>();
  const confidences = new Map<string, number>();
  for (const { at, relation: label, argument, confidence } of answers) {
    const predicate = phraseAt(phrases, at).phrase.id;
    const own = relations.get(predicate) ?? [];
    if (label !== "=" && own.some((relation) => relation.label === label)) continue;
    if (argument !== undefined) relations.set(predicate, [...own, { label, target: targetAt(phrases, argument) }]);
    if (confidence !== undefined) confidences.set(slotKey({ predicate, case: label }), confidence);
  }
  const sentences = gold.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map(({ memo: _, ...phrase }) => ({
      ...phrase,
      relations: relations.get(phrase.id) ?? [],
    })),
  }));
  return { document: { id: gold.id, sentences, convention }, confidences };
}

function targetAt(phrases: Phrases, argument: number | string): Target {
  if (typeof argument === "string") return { kind: "exophor", referent: argument };
  const { phrase } = phraseAt(phrases, argument);
  return { kind: "phrase", phrase: phrase.id, text: argumentName(phrase) };
}

/** The slots of the cases of which an imported run says anything, as a model would give them. */
export function predictionsOf({ document, confidences }: Annotation): Prediction[] {
  const phrases = phrasesOf(document);
  return phrases.all.flatMap((placed) =>
    CASES.flatMap((name): Prediction[] => {
      const slot = { predicate: placed.phrase.id, case: name };
      const relation = placed.phrase.relations.find(({ label }) => label === name);
      const answer = relation && fillerOf(mentionOf(relation), placed, phrases);
      const confidence = confidences?.get(slotKey(slot));
      return answer === undefined && confidence === undefined
        ? []
        : [{ ...slot, answer: answer ?? "none", confidence }];
    }),
  );
}
