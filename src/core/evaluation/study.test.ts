import { describe, expect, it } from "vitest";
import { worstSlices } from "./breakdown.ts";
import { type Filter, select, sorted } from "./filter.ts";
import { type Finding, sideBySide } from "./findings.ts";
import { Study } from "./study.ts";
import { finding } from "./testing/arbitrary.ts";

const EARLIER = { type: "INTER", name: "太郎" } as const;

const right = finding({ confidence: 0.9, margin: 2 });
const lost = finding({ gold: EARLIER, outcome: "wrong", cause: "b", particle: "は", distance: 1, margin: 1 });
const missed = finding({
  case: "ヲ",
  gold: EARLIER,
  answer: undefined,
  outcome: "missed",
  cause: "c",
  particle: "",
  distance: 5,
});
const spurious = finding({ case: "ニ", gold: undefined, outcome: "spurious", cause: "spurious", phenomena: ["voice"] });
const all = [right, lost, missed, spurious];

it.each<[Filter, Finding[]]>([
  [{}, all],
  [{ outcome: "error" }, [lost, missed, spurious]],
  [{ gold: "zero" }, [lost, missed]],
  [{ gold: "none" }, [spurious]],
  [{ case: "ガ", gold: "zero", particle: "は", distance: "1" }, [lost]],
  [{ particle: "none", distance: "3+" }, [missed]],
  [{ confidence: "90-100" }, [right]],
  [{ phenomenon: "voice", outcome: "correct" }, []],
  [{ search: " 太郎 " }, [lost, missed]],
])("filters by %j", (filter, passing) => {
  expect(select(all, filter)).toEqual(passing);
});

it("sorts those without the key last, either way", () => {
  expect(sorted(all, "margin", false)).toEqual([lost, right, missed, spurious]);
  expect(sorted(all, "margin", true)).toEqual([right, lost, missed, spurious]);
});

it("reports a cell's errors by stage, with the F1 that mending each would give", () => {
  const report = new Study([all], false).report({ gold: "INTER", outcome: "error", cause: "b" }, "stages");
  expect(report).toMatchObject({ population: 2, errors: 2, passing: [lost] });
  expect(report.scores.all.all).toEqual({ correct: 1, predicted: 3, gold: 3 });
  expect(report.losses?.filter(({ errors }) => errors > 0)).toMatchObject([
    { cause: "b", errors: 1, ceiling: 200 / 3 },
    { cause: "c", errors: 1, ceiling: 200 / 3 },
  ]);
  expect(report.confusion[2]).toEqual([1, 0, 0, 0, 1]);
});

it("sets a phenomenon's error rate against the rest, whatever outcome is listed", () => {
  const { slices } = new Study([all], false).report({ outcome: "error" }, "phenomena");
  expect(slices).toMatchObject([{ value: "voice", slots: 1, errors: 1, rest: { slots: 3, errors: 2 } }]);
});

it("counts a slot that only the other run fills as fixed, and charges it to that run alone", () => {
  const study = new Study([sideBySide([lost], [right, spurious])], true);
  const { scores, otherScores } = study.report({}, "stages");
  expect(study.select({ change: "fixed" })).toMatchObject([{ case: "ニ", answer: undefined, cause: undefined }]);
  expect(study.select({ change: "broken" })).toMatchObject([{ case: "ガ" }]);
  expect([scores.all.all.predicted, otherScores?.all.all.predicted]).toEqual([1, 2]);
});

it("finds the slice that is unusually bad, but not one that is small or bad by definition", () => {
  const many = (length: number, change: Partial<Finding>) => Array.from({ length }, () => finding(change));
  const findings = [
    ...many(100, {}),
    ...many(20, { predicate: "詰める", outcome: "wrong", phenomena: ["wrong-case"] }),
    ...many(3, { predicate: "張る", outcome: "wrong" }),
  ];
  expect(worstSlices(findings, 5).map(({ value }) => value)).toEqual(["詰める"]);
});

it("leads from a cell to every error that it is charged for", () => {
  const study = new Study([all], false);
  expect(study.select({ type: "INTRA_D", outcome: "error" })).toEqual([lost, spurious]);
  expect(study.select({ type: "INTER", outcome: "error" })).toEqual([lost, missed]);
  expect(new Study([[...all, missed]], false).report({}, "stages").costliest).toEqual({
    row: "ヲ",
    column: "INTER",
    errors: 2,
    of: 4,
  });
});

it("searches notes too, in either case and width", () => {
  const noted = finding({ note: "ＬＬＭ only" });
  expect(select([right, noted], { search: "llm" })).toEqual([noted]);
});

it("keeps bridging out of the cases' tables and lists", () => {
  const study = new Study([[right, finding({ case: "ノ" })]], false);
  const { scores, passing } = study.report({}, "stages");
  expect([scores.all.all.gold, scores.ノ.all.gold, passing, study.select({ case: "ノ" }).length]).toEqual([
    1,
    1,
    [right],
    1,
  ]);
});

describe("a sample", () => {
  const many = Array.from({ length: 400 }, (_, start) => finding({ span: { start, end: start + 1 } }));
  const drawn = (filter: Filter, from = many) => select(from, filter).map(({ span }) => span.start);

  it("is spread over the list, differs by seed, and holds any smaller one", () => {
    const hundred = drawn({ sample: "100" });
    expect(hundred).toHaveLength(100);
    expect(Math.abs(hundred.filter((start) => start < 200).length - 50)).toBeLessThan(15);
    expect(drawn({ sample: "100", seed: "2" }).filter((start) => hundred.includes(start)).length).toBeLessThan(40);
    expect(hundred).toEqual(expect.arrayContaining(drawn({ sample: "20" })));
  });

  it("draws no other row in place of one that has been tagged", () => {
    const [first, ...rest] = drawn({ sample: "20" });
    expect(drawn({ sample: "20", tagged: "no" }, many.with(first, { ...many[first], tags: ["a"] }))).toEqual(rest);
  });
});
