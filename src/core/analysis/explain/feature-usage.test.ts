import { describe, expect, it } from "vitest";
import { analyzeSync } from "../../analyzer.ts";
import { outlineOf } from "../../document/outline.ts";
import { models, resources, sample } from "../../testing/shipped.ts";
import { glossOf } from "./explain.ts";
import { FeatureUsage, type Firing } from "./feature-usage.ts";

describe.each(["default", "paper"] as const)("feature usage of %s", (name) => {
  const analyses = sample.slice(0, 10).map((each) => analyzeSync(outlineOf(each, "trees"), resources, models[name]));
  const usage = new FeatureUsage<Firing & { document: number }>();
  for (const [document, { scoredSlots }] of analyses.entries())
    usage.add(scoredSlots, (firing) => ({ ...firing, document }));
  const usedFeatures = usage.usedFeatures();

  it("leads to matches in which the weight counts", () => {
    expect(usedFeatures.length).toBeGreaterThan(40);
    for (const { feature, weight, places } of usedFeatures.slice(0, 40)) {
      expect(places, feature).not.toEqual([]);
      for (const { document, predicate, case: slotCase, match } of places) {
        const analysis = analyses[document];
        const scored = analysis.scoredSlots.find(({ candidateSet }) => candidateSet.predicate.id === predicate);
        const trace = analysis.trace({ predicate, case: slotCase });
        if (!scored || typeof trace === "string") throw new Error(`${feature} leads to no slot.`);
        const { stage, winner, loser } = trace.matches[match];
        const [left, right] = [winner, loser].map((side) =>
          scored.candidateSet.candidates.findIndex(({ answer }) => answer === side),
        );
        const scorer = scored.scorers[models[name].recipe.cases.indexOf(slotCase)];
        const sizes = [...scorer.contributions(stage, left, right), ...scorer.contributions(stage, right, left)]
          .filter(({ template }) => feature.startsWith(`${template[0]}=`))
          .map((contribution) => Math.abs(contribution.weight));
        expect(sizes, feature).toContain(Math.abs(weight));
      }
    }
  });

  it("can say every feature in both languages", () => {
    expect(Math.min(usedFeatures.length, models[name].strongest.length)).toBeGreaterThan(40);
    for (const { feature, case: slotCase } of [...usedFeatures, ...models[name].strongest]) {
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
