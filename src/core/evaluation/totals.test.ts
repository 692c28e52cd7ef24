import { expect, it } from "vitest";
import { lossesOf, slicesBy, worstSlices } from "./breakdown.ts";
import { countsOf } from "./scores.ts";
import { finding } from "./testing/arbitrary.ts";
import { Totals } from "./totals.ts";

it("adds up, document by document, to the breakdowns of the whole", () => {
  const right = finding();
  const gold = { type: "INTER", name: "太郎" } as const;
  const lost = finding({ gold, outcome: "wrong", cause: "b", phenomena: ["voice"], other: { outcome: "correct" } });
  const spurious = finding({ case: "ニ", gold: undefined, outcome: "spurious", cause: "spurious" });
  const documents = Array.from({ length: 12 }, (_, i) => [right, right, lost, ...(i % 3 === 0 ? [spurious] : [])]);
  const totals = new Totals();
  for (const findings of documents) totals.add([...findings, finding({ outcome: "excused" })]);

  const all = documents.flat();
  expect(totals.losses()).toEqual(lossesOf(all, countsOf(all)));
  expect(totals.slicesBy("phenomenon")).toEqual(slicesBy("phenomenon", all));
  expect(totals.worstSlices(5)).toEqual(worstSlices(all, 5));
  expect(totals.worstSlices(5)).not.toEqual([]);
});
