import { expect, test } from "vitest";
import { outlineOf } from "../../document/outline.ts";
import { CASES, caseOf } from "../../document/relation.ts";
import { readText } from "../../formats/text.ts";
import { resources, sample } from "../../testing/shipped.ts";
import { buildCandidateSets } from "../candidates/candidate-set.ts";
import { neighboursOf, withHistory } from "../cascade/second-pass.ts";
import { historyFeaturesOf } from "./attributes/history.ts";
import { SCOPES } from "./columns.ts";
import { goldHistory, History } from "./history.ts";

const candidateSetsOf = (parse) =>
  buildCandidateSets(parse, { knowledge: resources.knowledge, cases: CASES, predicateWords: new Set() }).candidateSets;

/** Everything that the history tells one slot of each of its candidates. */
function featuresOf(candidateSet, slot, history) {
  const { rows, codes } = withHistory(candidateSet, history).encodedHistory;
  const [size, width] = [candidateSet.candidates.length, SCOPES.recall.width];
  return Array.from(rows.subarray(slot * size, (slot + 1) * size), (row) =>
    codes.subarray(row * width, (row + 1) * width),
  ).join();
}

function relabel(doc, predicate, name, targets) {
  const change = (phrase) => {
    const others = phrase.relations.filter(({ label }) => caseOf(label) !== name);
    return { ...phrase, relations: [...others, ...targets.map((target) => ({ label: name, target }))] };
  };
  const sentences = doc.sentences.map((sentence) => ({
    ...sentence,
    phrases: sentence.phrases.map((phrase) => (phrase.id === predicate ? change(phrase) : phrase)),
  }));
  return { ...doc, sentences };
}

test("a slot's own gold never reaches its features, though it reaches other slots'", () => {
  let reachedOthers = 0;
  for (const doc of sample) {
    const parse = resources.parse(outlineOf(doc, "trees"));
    const candidateSets = candidateSetsOf(parse);
    const history = goldHistory(parse, doc);
    candidateSets.forEach((candidateSet, i) => {
      const nouns = candidateSet.candidates.flatMap(({ noun }) =>
        noun ? { kind: "phrase", phrase: noun.phrase.id } : [],
      );
      CASES.forEach((name, slot) => {
        for (const targets of [[], nouns, [{ kind: "exophor", referent: "著者" }]]) {
          const changed = goldHistory(parse, relabel(doc, candidateSet.predicate.id, name, targets));
          expect(featuresOf(candidateSet, slot, changed)).toBe(featuresOf(candidateSet, slot, history));
          const next = candidateSets[i + 1];
          if (next && featuresOf(next, 0, changed) !== featuresOf(next, 0, history)) reachedOthers++;
        }
      });
    });
  }
  expect(reachedOthers).toBeGreaterThan(100);
});

test("features A to E look at the positions that a candidate's whole chain has filled", () => {
  const parse = resources.parse(readText("text", "犬が走った。犬を見た。猫が歩いた。"));
  const [dog, ran, again, saw, cat, walked] = parse.phrases.map(({ id }) => id);
  const history = new History(
    parse,
    [dog, ran, dog, saw, cat, walked],
    [
      { predicate: ran, case: "ガ", filler: dog },
      { predicate: saw, case: "ヲ", filler: again },
      // An argument from another sentence is no use in the paper's sense.
      { predicate: saw, case: "ガ", filler: dog },
    ],
  );
  const candidateSet = candidateSetsOf(parse).at(-1);
  expect([dog, again, cat].map((id) => history.chainLength(id, candidateSet.predicate))).toEqual([2, 2, 0]);

  const values = ["走る:ガ", "見る:ヲ"].map((other) => resources.counts.reference.similarity("歩く:ガ", other));
  const { max, min, mean } = historyFeaturesOf(candidateSet.slots[0], again, history, neighboursOf(candidateSet))
    .spreads.reference;
  expect([max, min]).toEqual([Math.max(...values), Math.min(...values)]);
  expect(mean).toBeCloseTo((values[0] + values[1]) / 2);
});
