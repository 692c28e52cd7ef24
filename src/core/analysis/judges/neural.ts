import { sum } from "d3-array";
import type { PhraseId } from "../../document/document.ts";
import type { Distribution, EncoderScores } from "../../encoder/scores.ts";
import type { CandidateSet, Offset } from "../candidates/candidate-set.ts";
import type { Answer, Gloss } from "../cascade/trace.ts";

/** The neural judge is the joint one, whose scores start from the encoder's. These three were chosen on dev. */
export const ENCODER_WEIGHT = 0.5;
export const LINEAR_WEIGHT = 0.25;
/** "None" wins too often otherwise, as its rivals share their probability among an entity's mentions. */
const NONE_PENALTY = 0.2;

/** What is left of a filler's odds when another case of the predicate is sure to have it. */
const REPEAT_ODDS = 0.05;
/** Another case's claim counts from this probability. */
const CLAIM = 0.3;

/** The groups of terms that are no feature of the linear model. */
export const OFFSET_GROUPS = {
  encoder: { en: "The encoder", ja: "エンコーダ" },
  repeat: { en: "One noun, one case", ja: "一つの名詞に一つの格" },
} as const satisfies Record<Offset["group"], Gloss>;

/** `entities` gives each phrase's first mention. Without an encoder's scores, nothing changes. */
export const withEncoderScores = (
  candidateSets: readonly CandidateSet[],
  encoderScores: EncoderScores | undefined,
  entities: readonly PhraseId[],
) => (encoderScores ? candidateSets.map((each) => withOffsets(each, encoderScores, entities)) : candidateSets);

function withOffsets(
  candidateSet: CandidateSet,
  encoderScores: EncoderScores,
  entities: readonly PhraseId[],
): CandidateSet {
  const { predicate, slots, candidates } = candidateSet;
  const distributions = slots.map((slot) => encoderScores.of(predicate.id, slot.case));
  const shares = distributions.map((distribution) => sharesByEntity(distribution, entities));
  const offsets = distributions.map((distribution, slot): Offset[] => [
    { group: "encoder", scores: candidates.map(({ answer }) => encoderScore(distribution, answer)) },
    {
      group: "repeat",
      scores: candidates.map(({ answer }) => repeatPenalty(shares, slot, entityOf(answer, entities))),
    },
  ]);
  return { ...candidateSet, offsets };
}

const encoderScore = (distribution: Distribution, answer: Answer) =>
  ENCODER_WEIGHT * (distribution.get(answer) as number) - (answer === "none" ? NONE_PENALTY : 0);

/** The sum of a slot's offsets, by candidate. */
export const offsetScores = ({ offsets, candidates }: CandidateSet, slot: number) =>
  offsets && candidates.map((_, i) => sum(offsets[slot], ({ scores }) => scores[i]));

const entityOf = (answer: Answer, entities: readonly PhraseId[]) =>
  typeof answer === "string" ? answer : entities[answer];

function sharesByEntity(distribution: Distribution, entities: readonly PhraseId[]): Map<Answer, number> {
  const shares = new Map<Answer, number>();
  for (const [answer, score] of distribution) {
    const entity = entityOf(answer, entities);
    shares.set(entity, (shares.get(entity) ?? 0) + Math.exp(score));
  }
  return shares;
}

/** The case that is surer of an entity keeps it. Two 不特定:人 are two people, and any number of cases may be empty. */
function repeatPenalty(shares: readonly Map<Answer, number>[], slot: number, entity: Answer): number {
  if (typeof entity === "string" && entity !== "著者" && entity !== "読者") return 0;
  const claims = shares.map((each) => each.get(entity) ?? 0);
  const strongest = Math.max(...claims);
  return strongest > Math.max(claims[slot], CLAIM) ? Math.log(1 - (1 - REPEAT_ODDS) * strongest) : 0;
}
