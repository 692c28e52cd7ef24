import { sort, sum } from "d3-array";
import { decide, loserOf, type PlayedMatch, winnerOf } from "../analysis/cascade/cascade.ts";
import type { ScoredSlots } from "../analysis/cascade/pass.ts";
import type { Answer } from "../analysis/cascade/trace.ts";
import { describer } from "../analysis/explain/explain.ts";
import { CASES, type Case, EXOPHORS, type Slot } from "../document/relation.ts";
import type { Value } from "../learning/templates.ts";

/** One plain fact that favoured an answer over a rival. */
export type Cue =
  | { readonly kind: "topic" | "attached" | "described" | "animate" | "typical" | "atypical" | "took part" }
  | { readonly kind: "humble" | "respectful" | "request" | "question" | "wish" | "polite" }
  | { readonly kind: "usually said" | "seldom said" | "usual" | "encoder" | "other role" }
  | { readonly kind: "marked"; readonly particle: string }
  | { readonly kind: "similar"; readonly word: string; readonly case: Case }
  | { readonly kind: "nearer"; readonly sentences: number }
  | { readonly kind: "shared"; readonly with: Neighbour; readonly case: Case };

/** `weight` is what its family of terms gave to the margin. */
export type Reason = Cue & { readonly weight: number };

const NEIGHBOURS = ["previous", "lastMain", "above", "next"] as const;
export type Neighbour = (typeof NEIGHBOURS)[number];

/** The attributes that the model read of one candidate. Those of a feature group that it lacks are absent. A similarity's other position is under `NAME with`. */
type Values = Readonly<Record<string, Value>>;

interface Family {
  /** Takes the terms whose template starts with such an attribute. */
  readonly attributes: RegExp;
  /** What it is that sets the answer apart, if that can be said simply. */
  cue(answer: Values, rival: Values): Cue | undefined;
}

const differs = (name: string, answer: Values, rival: Values) => answer[name] !== rival[name];
const isInText = (values: Values) => values["pair.sentences"] !== undefined;

/** In percent. */
const LEAST_SIMILARITY = 7;

const FAMILIES: readonly Family[] = [
  {
    attributes: /^(pair\.salience|candidate\.(particle|joint|opens))/,
    cue(answer, rival) {
      if (answer["pair.salienceSlot"] === "は") return { kind: "topic" };
      const particle = String(answer["candidate.particle"]);
      if (/^[はがをに]$/.test(particle) && differs("candidate.particle", answer, rival))
        return { kind: "marked", particle };
    },
  },
  {
    attributes: /^(pair\.(type|path|fork|phrases|predicates|sentences|isShielded)|filling\.overt)/,
    cue(answer, rival) {
      if (!differs("pair.type", answer, rival) && !differs("pair.sentences", answer, rival)) return undefined;
      if (answer["pair.type"] === "dependent") return { kind: "attached" };
      if (answer["pair.type"] === "head" && answer["predicate.place"] === "adnominal") return { kind: "described" };
      const sentences = Number(answer["pair.sentences"]);
      if (sentences < Number(rival["pair.sentences"])) return { kind: "nearer", sentences: Math.max(sentences, 0) };
    },
  },
  {
    attributes: /^(candidate\.(isAnimate|category|tag)|slot\.\w*[pP]eople)/,
    cue: (answer, rival) =>
      answer["candidate.isAnimate"] === true && rival["candidate.isAnimate"] === false
        ? { kind: "animate" }
        : undefined,
  },
  {
    attributes: /^filling\.\w*[fF]it/,
    cue(answer, rival) {
      const [own, other] = [answer, rival].map((values) => Number(values["filling.fit"] ?? 0));
      if (own > Math.max(other, 0)) return { kind: "typical" };
      if (other < Math.min(own, 0)) return { kind: "atypical" };
    },
  },
  {
    attributes: /^recall\.(above|below|previous|next|lastMain|main|conjunct|twin|nearby)/,
    cue(answer, rival) {
      const neighbour = NEIGHBOURS.find(
        (name) => answer[`recall.${name}`] !== undefined && differs(`recall.${name}`, answer, rival),
      );
      return neighbour && { kind: "shared", with: neighbour, case: CASES[Number(answer[`recall.${neighbour}`])] };
    },
  },
  {
    attributes: /^recall\.own/,
    cue: (_answer, rival) => (rival["recall.own"] === undefined ? undefined : { kind: "other role" }),
  },
  {
    attributes: /^recall\.(used|chainLength)/,
    cue: (answer, rival) =>
      answer["recall.used"] === true && !rival["recall.used"] ? { kind: "took part" } : undefined,
  },
  {
    attributes: /^recall\.(coref|reference|general)/,
    cue(answer, rival) {
      const [own, other] = [answer, rival].map((values) => Number(values["recall.generalMax"] ?? 0));
      // A position with a voice, such as 叱る+れる:ガ, has no plain name.
      const [, word, label] = /^([^+]+):(.+)$/.exec(String(answer["recall.generalMax with"])) ?? [];
      const name = CASES.find((each) => each === label);
      if (name && own > Math.max(other, LEAST_SIMILARITY)) return { kind: "similar", word, case: name };
    },
  },
  {
    attributes: /^predicate\.(honorific|sentenceMood|isPolite|register|auxiliaries)/,
    cue({ "pair.type": type, "predicate.honorific": honorific, "predicate.mood": mood }) {
      if (type === "読者" && (mood === "request" || mood === "question")) return { kind: mood };
      if (type === "読者" && honorific === "respectful") return { kind: honorific };
      if (type === "著者" && mood === "wish") return { kind: mood };
      if (type === "著者" && (honorific === "humble" || honorific === "polite")) return { kind: honorific };
    },
  },
  {
    attributes: /^predicate\.(?!honorific|sentenceMood|isPolite|register|auxiliaries)/,
    cue: (answer) => (EXOPHORS.some((exophor) => exophor === answer["pair.type"]) ? { kind: "usual" } : undefined),
  },
  {
    attributes: /^slot\.rate/,
    cue(answer, rival) {
      const rate = Number(answer["slot.rate"]);
      if (answer["pair.type"] === "none" && rate >= 0 && rate < 6) return { kind: "seldom said" };
      if (isInText(answer) && rival["pair.type"] === "none" && rate >= 25) return { kind: "usually said" };
    },
  },
];

const LEAST_WEIGHT = 0.05;
const MOST_REASONS = 3;

/** The match between two candidates. A judge that scores each alone can weigh two that never met. */
function matchBetween(
  { pools, scorers }: ScoredSlots,
  slot: number,
  left: number,
  right: number,
): PlayedMatch | undefined {
  const { scores } = scorers[slot];
  if (scores) return { stage: "c", left, right, margin: scores[left] - scores[right] };
  return decide(pools, scorers[slot]).matches.find((match) => winnerOf(match) === left && loserOf(match) === right);
}

/** The strongest things that spoke for `answer` and against `rival`. They are a selection, and do not add up to the margin. */
export function reasonsFor(scoredSlots: readonly ScoredSlots[], asked: Slot, answer: Answer, rival: Answer): Reason[] {
  const scored = scoredSlots.find(({ candidateSet }) => candidateSet.predicate.id === asked.predicate);
  if (!scored) return [];
  const { candidateSet, scorers } = scored;
  const slot = candidateSet.slots.findIndex((each) => each.case === asked.case);
  const [winner, loser] = [answer, rival].map((one) =>
    candidateSet.candidates.findIndex((each) => each.answer === one),
  );
  const match = Math.min(winner, loser) >= 0 && winner !== loser && matchBetween(scored, slot, winner, loser);
  if (!match) return [];

  const sign = match.left === winner ? 1 : -1;
  const contributions = scorers[slot].contributions(match.stage, match.left, match.right);
  const describe = describer(candidateSet, slot, match);
  const [ofAnswer, ofRival] = [winner, loser].map(
    (side): Values =>
      Object.fromEntries(
        contributions
          .filter(({ candidate }) => candidate === side)
          .flatMap((each) =>
            describe(each).flatMap(({ value, similarity }, i) => [
              [each.template[i], value],
              [`${each.template[i]} with`, similarity?.positions[1]],
            ]),
          ),
      ),
  );
  const linear = FAMILIES.flatMap(({ attributes, cue }): Reason[] => {
    const said = cue(ofAnswer, ofRival);
    const weight = sign * sum(contributions, (each) => (attributes.test(each.template[0]) ? each.weight : 0));
    return said ? [{ ...said, weight }] : [];
  });
  const offsets = (candidateSet.offsets?.[slot] ?? []).map(
    ({ group, scores }): Reason => ({
      kind: group === "encoder" ? group : "other role",
      weight: scores[winner] - scores[loser],
    }),
  );
  return sort([...offsets, ...linear], ({ weight }) => -weight)
    .filter(
      ({ kind, weight }, rank, all) => weight >= LEAST_WEIGHT && all.findIndex((each) => each.kind === kind) === rank,
    )
    .slice(0, MOST_REASONS);
}
