import { buildCandidateSets } from "./analysis/candidates/candidate-set.ts";
import { candidatesFor, exclusionOf } from "./analysis/candidates/candidates.ts";
import { readSalience } from "./analysis/candidates/salience.ts";
import { decide } from "./analysis/cascade/cascade.ts";
import { fillingsOf, runPass, type ScoredSlots, scoreSlots } from "./analysis/cascade/pass.ts";
import { withHistory } from "./analysis/cascade/second-pass.ts";
import type { Exclusion, Prediction, SalienceEntry, Term, Trace } from "./analysis/cascade/trace.ts";
import { type Antecedents, firstMentions } from "./analysis/coreference/resolver.ts";
import { termsOf, traceOf } from "./analysis/explain/explain.ts";
import { History } from "./analysis/features/history.ts";
import { type Model, modelFor } from "./analysis/model/model.ts";
import type { Doc, PhraseId } from "./document/document.ts";
import { argumentName } from "./document/names.ts";
import type { Outline } from "./document/outline.ts";
import type { Filler, Relation, Slot, Target } from "./document/relation.ts";
import type { Resources } from "./resources.ts";
import { documentOf, morphemeOf, type Parse } from "./syntax/parse.ts";

export interface Analysis {
  /** kuromoji's words, the tree that was used, and the predicted relations. Its phrase ids count up from 0. */
  readonly document: Doc;
  /** Every slot of every predicate found, empty ones too. */
  readonly predictions: readonly Prediction[];
  readonly salience: readonly SalienceEntry[];
  /** What the last pass decided the predictions from. */
  readonly scoredSlots: readonly ScoredSlots[];
  /** Replays the slot through the code that decided it. */
  trace(slot: Slot): Trace | "not a predicate" | "case not analysed";
  /** `match` is a place in the slot's `Trace.matches`. */
  terms(slot: Slot, match: number): Term[];
  /** Undefined when the phrase was a candidate. */
  exclusion(predicate: PhraseId, phrase: PhraseId): Exclusion | undefined;
}

/** `given` replaces the first pass's history. It is how the paper's setting, `goldHistory`, gets in. */
export function analyze(
  outline: Outline,
  { parse: parser, resolve, knowledge }: Pick<Resources, "parse" | "resolve" | "knowledge">,
  model: Model,
  given?: (parse: Parse) => History,
): Analysis {
  const parse = parser(outline);
  const antecedents = resolve(parse);
  const { predicateWords, judges, convention } = modelFor(model, outline.id);
  const { cases } = model.recipe;
  const entities = firstMentions(parse, antecedents);
  const { candidateSets, salience } = buildCandidateSets(parse, { knowledge, cases, predicateWords });
  let scoredSlots = scoreSlots(candidateSets, judges[0]);
  for (const judge of judges.slice(1)) {
    const history = given?.(parse) ?? new History(parse, entities, fillingsOf(runPass(scoredSlots)));
    scoredSlots = scoreSlots(
      scoredSlots.map(({ candidateSet, scorers }) => withHistory(candidateSet, history, scorers)),
      judge,
    );
  }
  const predictions = runPass(scoredSlots, entities);

  function replay({ predicate, case: name }: Slot) {
    const scored = scoredSlots.find(({ candidateSet }) => candidateSet.predicate.id === predicate);
    const slot = cases.indexOf(name);
    if (!scored) return "not a predicate";
    if (slot < 0) return "case not analysed";
    return { scored, slot, decision: decide(scored.pools, scored.scorers[slot]) };
  }

  return {
    document: { ...annotate(parse, predictions, antecedents), convention },
    predictions,
    salience,
    scoredSlots,
    trace(slot) {
      const played = replay(slot);
      return typeof played === "string" ? played : traceOf(played.scored, played.slot, played.decision, entities);
    },
    terms(slot, match) {
      const played = replay(slot);
      if (typeof played === "string" || !played.decision.matches[match]) return [];
      const { candidateSet, scorers } = played.scored;
      return termsOf(candidateSet, played.slot, played.decision.matches[match], scorers[played.slot]);
    },
    exclusion(predicateId, phrase) {
      const predicate = parse.phrases[predicateId];
      const candidates = candidatesFor(predicate, parse, readSalience(parse).lists[predicateId]);
      return exclusionOf(predicate, parse.phrases[phrase], candidates);
    },
  };
}

function annotate(parse: Parse, predictions: readonly Prediction[], antecedents: Antecedents): Doc {
  const targetOf = (filler: Filler): Target =>
    typeof filler === "string"
      ? { kind: "exophor", referent: filler }
      : {
          kind: "phrase",
          phrase: filler,
          text: argumentName({ morphemes: parse.phrases[filler].tokens.map(morphemeOf) }),
        };
  const relations = parse.phrases.map((): Relation[] => []);
  for (const { predicate, case: label, filler } of fillingsOf(predictions))
    relations[predicate].push({ label, target: targetOf(filler) });
  for (const [anaphor, antecedent] of antecedents)
    relations[anaphor].push({ label: "=", target: targetOf(antecedent) });
  return documentOf(parse, (id) => relations[id]);
}
