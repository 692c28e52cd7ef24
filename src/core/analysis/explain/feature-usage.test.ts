import { describe, expect, it } from "vitest";
import { analyze } from "../../analyzer.ts";
import { outlineOf } from "../../document/outline.ts";
import { models, resources, sample } from "../../testing/shipped.ts";
import { glossOf } from "./explain.ts";
import { type Firing, Survey } from "./feature-usage.ts";

describe.each(["default", "paper"] as const)("a survey of %s", (name) => {
  const analyses = sample.slice(0, 10).map((each) => analyze(outlineOf(each, "trees"), resources, models[name]));
  const survey = new Survey<Firing & { document: number }>();
  for (const [document, { contests }] of analyses.entries())
    survey.add(contests, (firing) => ({ ...firing, document }));
  const sightings = survey.sightings();

  it("leads to matches in which the weight counts", () => {
    for (const { feature, weight, places } of sightings.slice(0, 40)) {
      for (const { document, predicate, case: slotCase, match } of places) {
        const analysis = analyses[document];
        const contest = analysis.contests.find(({ lineup }) => lineup.predicate.id === predicate);
        const trace = analysis.trace({ predicate, case: slotCase });
        if (!contest || typeof trace === "string") throw new Error(`${feature} leads to no slot.`);
        const { stage, winner, loser } = trace.matches[match];
        const [left, right] = [winner, loser].map((side) =>
          contest.lineup.candidates.findIndex(({ answer }) => answer === side),
        );
        const referee = contest.referees[models[name].recipe.cases.indexOf(slotCase)];
        const sizes = [...referee.contributions(stage, left, right), ...referee.contributions(stage, right, left)]
          .filter(({ template }) => feature.startsWith(`${template[0]}=`))
          .map((contribution) => Math.abs(contribution.weight));
        expect(sizes, feature).toContain(Math.abs(weight));
      }
    }
  });

  it("can say every feature in both languages", () => {
    for (const { feature, case: slotCase } of [...sightings, ...models[name].strongest]) {
      expect(Object.values(glossOf(feature, slotCase)).join(), feature).not.toMatch(/undefined|\{\w+\}/);
    }
  });
});

it("says a feature in plain language", () => {
  expect(glossOf("pair.sentences=2 pair.type=INTER", "ガ")).toEqual({
    en: "the candidate is two sentences back and is in an earlier sentence",
    ja: "候補は2文前、先行文にある",
  });
});
