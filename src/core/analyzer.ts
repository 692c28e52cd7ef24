import { buildCandidateSets } from "./analysis/candidates/candidate-set.ts";
import { candidatesFor, exclusionOf } from "./analysis/candidates/candidates.ts";
import { readSalience } from "./analysis/candidates/salience.ts";
import { decide } from "./analysis/cascade/cascade.ts";
import { fillingsOf, runPass, type ScoredSlots, scoreSlots } from "./analysis/cascade/pass.ts";
import { withHistory } from "./analysis/cascade/second-pass.ts";
import type { Exclusion, Match, Prediction, SalienceEntry, Term, Trace } from "./analysis/cascade/trace.ts";
import { type Antecedents, firstMentions } from "./analysis/coreference/resolver.ts";
import { termsOf, traceOf } from "./analysis/explain/explain.ts";
import { History } from "./analysis/features/history.ts";
import { ENCODER_WEIGHT, withEncoderScores } from "./analysis/judges/neural.ts";
import { type Model, modelFor, needsEncoder } from "./analysis/model/model.ts";
import type { Doc, PhraseId } from "./document/document.ts";
import { argumentName } from "./document/names.ts";
import type { Outline } from "./document/outline.ts";
import type { Filler, Relation, Slot, Target } from "./document/relation.ts";
import { type EncodeOptions, encode } from "./encoder/encode.ts";
import { bridgingOf, coreferenceOf } from "./encoder/links.ts";
import { type MaskingEffect, maskingEffects } from "./encoder/masking.ts";
import type { EncoderScores } from "./encoder/scores.ts";
import type { Resources } from "./resources.ts";
import { documentOf, morphemeOf, type Parse, type ParsedSentence } from "./syntax/parse.ts";

/** A document's syntax, with the encoder's scores if its model is neural. */
export interface AnalyzerInput {
  readonly parse: Parse;
  readonly encoderScores?: EncoderScores;
}

export interface Analysis extends AnalyzerInput {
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

/** Runs one document from end to end. */
export async function analyze(
  outline: Outline,
  resources: Pick<Resources, "parse" | "resolve" | "knowledge">,
  model: Model,
  onWindow?: EncodeOptions["onWindow"],
): Promise<Analysis> {
  const parse = resources.parse(outline);
  const keepsTree = ({ index }: ParsedSentence) => outline.sentences[index].tree !== undefined;
  const input = model.encoder ? await encode(parse, model.encoder, { keepsTree, onWindow }) : { parse };
  return findArguments(input, resources, model);
}

/** As `analyze`, for a model that has no encoder to wait for. */
export const analyzeSync = (
  outline: Outline,
  resources: Pick<Resources, "parse" | "resolve" | "knowledge">,
  model: Model,
  given?: (parse: Parse) => History,
) => findArguments({ parse: resources.parse(outline) }, resources, model, given);

/** `given` replaces the first pass's history. It is how the paper's setting, `goldHistory`, gets in. */
export function findArguments(
  { parse, encoderScores }: AnalyzerInput,
  { resolve, knowledge }: Pick<Resources, "resolve" | "knowledge">,
  model: Model,
  given?: (parse: Parse) => History,
): Analysis {
  if (needsEncoder(model) && !encoderScores) throw new Error("A neural model cannot answer without its encoder.");
  const encoded = encoderScores && { parse, encoderScores };
  const antecedents = encoded ? coreferenceOf(encoded) : resolve(parse);
  const { predicateWords, judges, convention } = modelFor(model, parse.id);
  const { cases } = model.recipe;
  const entities = firstMentions(parse, antecedents);
  const { candidateSets, salience } = buildCandidateSets(parse, { knowledge, cases, predicateWords, encoderScores });
  let scoredSlots = scoreSlots(withEncoderScores(candidateSets, encoderScores, entities), judges[0]);
  for (const judge of judges.slice(1)) {
    const history = given?.(parse) ?? new History(parse, entities, fillingsOf(runPass(scoredSlots)));
    scoredSlots = scoreSlots(
      scoredSlots.map(({ candidateSet, scorers }) => withHistory(candidateSet, history, scorers)),
      judge,
    );
  }
  const predictions = runPass(scoredSlots, entities);

  const scoredOf = (predicate: PhraseId) =>
    scoredSlots.find(({ candidateSet }) => candidateSet.predicate.id === predicate);
  function replay({ predicate, case: name }: Slot) {
    const scored = scoredOf(predicate);
    const slot = cases.indexOf(name);
    if (!scored) return "not a predicate";
    if (slot < 0) return "case not analysed";
    return { scored, slot, decision: decide(scored.pools, scored.scorers[slot]) };
  }

  return {
    document: { ...annotate(parse, predictions, antecedents, encoded && bridgingOf(encoded)), convention },
    parse,
    encoderScores,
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
    exclusion(predicate, phrase) {
      const [anchor, other] = [parse.phrases[predicate], parse.phrases[phrase]];
      // Gold may name a phrase that is far from the page that was analysed.
      if (!other) return "too far";
      const candidates =
        scoredOf(predicate)?.candidateSet.candidates.flatMap(({ noun }) => noun?.phrase ?? []) ??
        candidatesFor(anchor, parse, readSalience(parse).lists[predicate]);
      return exclusionOf(anchor, other, candidates);
    },
  };
}

/** The phrases that the encoder's term in a match leans on, with effects on that term's scale. None for a linear model. */
export async function encoderEvidence(
  { parse, encoderScores }: Analysis,
  { encoder }: Model,
  match: Slot & Pick<Match, "winner" | "loser">,
  onWindow?: EncodeOptions["onWindow"],
): Promise<MaskingEffect[]> {
  if (!encoder || !encoderScores) return [];
  const effects = await maskingEffects({ parse, encoderScores }, encoder, match, onWindow);
  return effects.map(({ phrase, effect }) => ({ phrase, effect: ENCODER_WEIGHT * effect }));
}

function annotate(
  parse: Parse,
  predictions: readonly Prediction[],
  antecedents: Antecedents,
  bridging?: ReadonlyMap<PhraseId, Filler>,
): Doc {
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
  for (const [noun, owner] of bridging ?? []) relations[noun].push({ label: "ノ", target: targetOf(owner) });
  for (const [anaphor, antecedent] of antecedents)
    relations[anaphor].push({ label: "=", target: targetOf(antecedent) });
  return documentOf(parse, (id) => relations[id]);
}
