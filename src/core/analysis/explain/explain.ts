import type { PhraseId } from "../../document/document.ts";
import { argumentName, occurrenceMarks, predicateName } from "../../document/names.ts";
import { softmax } from "../../learning/softmax.ts";
import type { Template, Value } from "../../learning/templates.ts";
import { morphemeOf, type Parse, type ParsedPhrase } from "../../syntax/parse.ts";
import { type CandidateSet, type Offset, pairsOf } from "../candidates/candidate-set.ts";
import { type Decision, loserOf, type PlayedMatch, winnerOf } from "../cascade/cascade.ts";
import { predictionOf, type ScoredSlots } from "../cascade/pass.ts";
import { neighboursOf } from "../cascade/second-pass.ts";
import { type Gloss, POOLS, type Term, type Trace } from "../cascade/trace.ts";
import type { Attribute, Saying } from "../features/attributes/attribute.ts";
import { historyFeaturesOf } from "../features/attributes/history.ts";
import { ATTRIBUTES, groupOf, splitName } from "../features/columns.ts";
import type { Contribution, SlotScorer } from "../judges/slot-scorer.ts";

export function traceOf(scored: ScoredSlots, slot: number, decision: Decision, entities: readonly PhraseId[]): Trace {
  const { candidateSet } = scored;
  const answerOf = (candidate: number) => candidateSet.candidates[candidate].answer;
  const { scores } = scored.scorers[slot];
  const probabilities = scores && softmax(scores);
  const pairs = pairsOf(candidateSet);
  // Without probabilities, a candidate that fell at a later stage ranks higher, and then one that fell more narrowly.
  const depth = ({ stage }: PlayedMatch) => ["a", "b", "c"].indexOf(stage);
  const losers = decision.matches
    .toSorted((x, y) => depth(y) - depth(x) || Math.abs(x.margin) - Math.abs(y.margin))
    .map(loserOf);
  if (probabilities) losers.sort((x, y) => probabilities[y] - probabilities[x]);
  return {
    ...predictionOf(scored, slot, decision, entities),
    candidates: [decision.winner, ...losers].map((i) => ({
      answer: answerOf(i),
      pool: pairs[i].pool,
      probability: probabilities?.[i],
    })),
    finalists: Object.fromEntries(
      POOLS.flatMap((pool) => {
        const finalist = decision.finalists[pool];
        return finalist === undefined ? [] : [[pool, answerOf(finalist)]];
      }),
    ),
    matches: decision.matches.map((match) => ({
      stage: match.stage,
      winner: answerOf(winnerOf(match)),
      loser: answerOf(loserOf(match)),
      margin: Math.abs(match.margin),
    })),
  };
}

/** A match's terms, strongest first. A feature that both sides have, and that so cancels out, is left out. */
export function termsOf(candidateSet: CandidateSet, slot: number, match: PlayedMatch, scorer: SlotScorer): Term[] {
  const contributions = scorer.contributions(match.stage, match.left, match.right).filter(({ weight }) => weight !== 0);
  const describe = describer(candidateSet, slot, match);
  const described = contributions.map((contribution) => ({ contribution, facts: describe(contribution) }));
  const key = ({ contribution, facts }: (typeof described)[number], sign = 1) =>
    `${contribution.template} ${facts.map(({ value }) => value)} ${sign * contribution.weight}`;
  const nameOf = namerOf(candidateSet);
  const keys = new Set(described.map((each) => key(each)));
  return described
    .filter((each) => !keys.has(key(each, -1)))
    .map(({ contribution: { template, candidate, weight }, facts }): Term => {
      const similarity = facts.find((fact) => fact.similarity)?.similarity;
      const names = {
        c: candidate === undefined ? "" : nameOf(candidate),
        p: predicateName(wordsOf(candidateSet.predicate)),
        case: candidateSet.slots[slot].case,
        position: similarity?.positions[0] ?? candidateSet.slots[slot].position,
        other: similarity?.positions[1] ?? "",
      };
      const quoted = { ...names, c: `「${names.c}」`, p: `「${names.p}」` };
      return {
        template: template.join(" "),
        group: groupOf(template[0]),
        about: candidate === undefined ? undefined : candidateSet.candidates[candidate].answer,
        gloss: { en: sentenceOf(facts, 0, names), ja: sentenceOf(facts, 1, quoted) },
        weight: match.margin > 0 ? weight : -weight,
        similarity,
      };
    })
    .concat(offsetTerms(candidateSet, slot, match, nameOf))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

const OFFSET_GLOSSES: Readonly<Record<Offset["group"], (ahead: string, behind: string) => Gloss>> = {
  encoder: (ahead, behind) => ({
    en: `the encoder, reading the whole passage, prefers ${ahead} to ${behind}`,
    ja: `エンコーダは文章全体を読んで、「${behind}」より「${ahead}」を選ぶ`,
  }),
  repeat: (_ahead, behind) => ({
    en: `${behind} more likely fills another case of this predicate`,
    ja: `「${behind}」はこの述語の別の格を埋める見込みのほうが高い`,
  }),
};

function offsetTerms(
  candidateSet: CandidateSet,
  slot: number,
  match: PlayedMatch,
  nameOf: (candidate: number) => string,
): Term[] {
  const [winner, loser] = [winnerOf(match), loserOf(match)];
  return (candidateSet.offsets?.[slot] ?? []).flatMap(({ group, scores }) => {
    const weight = scores[winner] - scores[loser];
    const [ahead, behind] = (weight > 0 ? [winner, loser] : [loser, winner]).map(nameOf);
    return weight === 0 ? [] : { template: group, group, gloss: OFFSET_GLOSSES[group](ahead, behind), weight };
  });
}

/** What one attribute says of a candidate. */
interface Fact {
  readonly value: Value;
  readonly saying: Saying;
  readonly similarity: Term["similarity"];
}

/** Reads a feature's attributes afresh, as values rather than codes. */
export function describer(
  candidateSet: CandidateSet,
  slot: number,
  { left, right }: PlayedMatch,
): (contribution: Contribution) => Fact[] {
  const { predicate, parse, candidates, encodedHistory, register } = candidateSet;
  const pairs = pairsOf(candidateSet);
  const [earlier, later] = [Math.min(left, right), Math.max(left, right)].map((i) => pairs[i].phrase);
  const subjectsOf = (candidate: number) => {
    const { answer, noun } = candidates[candidate];
    return {
      predicate: { phrase: predicate, parse, register },
      candidate: noun,
      pair: pairs[candidate],
      slot: candidateSet.slots[slot],
      filling: { slot: candidateSet.slots[slot], noun },
      recall:
        encodedHistory &&
        historyFeaturesOf(candidateSet.slots[slot], answer, encodedHistory.history, neighboursOf(candidateSet)),
      rivals: { earlier, later },
    };
  };
  const [ofLeft, ofRight] = [left, right].map(subjectsOf);
  return ({ template, candidate }) =>
    template.map((name) => {
      const [scope, attribute] = splitName(name);
      // The feature fired, so its subject exists and is of its scope's type.
      const { read, compares } = ATTRIBUTES[scope][attribute] as Attribute<unknown>;
      const subject = (candidate === right ? ofRight : ofLeft)[scope];
      const value = read(subject);
      return { value, saying: sayingOf(name, value), similarity: compares?.(subject) };
    });
}

function sayingOf(name: string, value: Value): Saying {
  const [scope, attribute] = splitName(name);
  const { says } = ATTRIBUTES[scope][attribute];
  if (Array.isArray(says)) return says as unknown as Saying;
  return (says as Readonly<Record<string, Saying>>)[Object.hasOwn(says, `${value}`) ? `${value}` : "*"];
}

/** As a model file writes it: `candidate.particle=は pair.type=INTER`. */
export const featureName = (template: Template, facts: readonly Fact[]) =>
  facts.map(({ value }, i) => `${template[i]}=${value}`).join(" ");

/** A named feature in plain language, said of no slot in particular. */
export function glossOf(feature: string, name: string): Gloss {
  const facts = feature.split(/ (?=[a-z]+\.\w+=)/).map((fact) => {
    const [attribute, value] = fact.split(/=(.*)/s);
    return { attribute, value, saying: sayingOf(attribute, value), similarity: undefined };
  });
  // What is said of the predicate sets the scene, and what is said of the answer comes last.
  const rank = ({ attribute, saying: [en] }: (typeof facts)[number]) =>
    en.startsWith("{p}") ? 0 : en.startsWith("{c}") || attribute === "pair.type" ? 2 : 1;
  facts.sort((a, b) => rank(a) - rank(b));
  const en = { c: "the candidate", p: "the predicate", position: `the predicate’s ${name}`, other: "X" };
  const ja = { c: "候補", p: "述語", position: `述語の${name}格`, other: "X" };
  return { en: sentenceOf(facts, 0, { ...en, case: name }), ja: sentenceOf(facts, 1, { ...ja, case: name }) };
}

const wordsOf = ({ tokens }: ParsedPhrase) => ({ morphemes: tokens.map(morphemeOf) });

const marksByParse = new WeakMap<Parse, readonly string[]>();

function namerOf({ candidates, parse }: CandidateSet): (candidate: number) => string {
  const marks = marksByParse.get(parse) ?? occurrenceMarks(parse.phrases.map(wordsOf));
  marksByParse.set(parse, marks);
  return (candidate) => {
    const { noun, answer } = candidates[candidate];
    return noun ? argumentName(wordsOf(noun.phrase)) + marks[noun.phrase.id] : `${answer}`;
  };
}

/** Joins clauses, and leaves out a subject that the clause before had: "花子 is a name and is marked by を". */
function sentenceOf(facts: readonly Fact[], language: 0 | 1, names: Readonly<Record<string, string>>): string {
  const subjectOf = (i: number) => /^\{[cp]\}[ は]/.exec(facts[i]?.saying[language] ?? "")?.[0];
  return facts
    .map(({ saying, value }, i) => {
      const subject = subjectOf(i);
      const isRepeated = subject !== undefined && subject === subjectOf(i - 1);
      const clause = isRepeated ? saying[language].slice(subject.length) : saying[language];
      const joint = i === 0 ? "" : language === 1 ? "、" : isRepeated ? " and " : ", ";
      return joint + clause.replace(/\{(\w+)\}/g, (_, name: string) => (name === "v" ? `${value}` : names[name]));
    })
    .join("");
}
