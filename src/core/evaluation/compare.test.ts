import fc from "fast-check";
import { expect, it } from "vitest";
import { compareSlots } from "./compare.ts";
import { Scoreboard } from "./scoreboard.ts";
import { COLUMNS, countsOf, f1, noCounts } from "./scores.ts";
import { reannotated } from "./testing/arbitrary.ts";
import { sketch } from "./testing/sketch.ts";

const story = (tags: string, pronoun = "") => sketch("花子が 来た。", `彼女は${pronoun} 本を 読んだ。${tags}`);
const outcomes = (...pair: Parameters<typeof compareSlots>) => compareSlots(...pair).map(({ outcome }) => outcome);

it.each([
  ["/ガ:2", "/ガ:2", "correct"],
  ["/ガ:2", "/ガ:3", "wrong"],
  ["/ガ:2", "", "missed"],
  ["", "/ガ:2", "spurious"],
  ["/ガ:2/ガ:0", "/ガ:0", "correct"],
  ["/ガ:2", "/ガ:3/ガ:2", "wrong"],
  ["/ガ:2", "/ガ:4/ガ:2", "correct"],
  ["/ガ≒:2", "/ガ:2", "correct"],
  ["/ガ≒:2", "", "excused"],
  ["/ガ:不特定:人１", "/ガ:不特定:人", "correct"],
  ["/ガ:不特定:状況", "", "excused"],
])("gold %j answered by %j is %s", (gold, system, outcome) => {
  expect(outcomes(story(gold), story(system))).toEqual([outcome]);
});

it("accepts a coreferent, and scores the slot under the nearest type", () => {
  const slots = compareSlots(story("/ガ:0", "/=:0"), story("/ガ:0"));
  expect(countsOf(slots, "INTRA_D")).toEqual({ correct: 1, predicted: 1, gold: 1 });
  expect(countsOf(slots, "zero")).toEqual(noCounts());
});

it("charges a wrong answer to its own type", () => {
  const slots = compareSlots(story("/ガ:0"), story("/ガ:著者"));
  expect(countsOf(slots, "INTER")).toEqual({ correct: 0, predicted: 0, gold: 1 });
  expect(countsOf(slots, "EXO")).toEqual({ correct: 0, predicted: 1, gold: 0 });
});

it("takes a phrase with other boundaries for the one that holds its last content character", () => {
  const joined = sketch("株式会社が 売った。/ガ:0");
  expect(outcomes(sketch("株式 +会社が 売った。/ガ:1"), joined)).toEqual(["correct"]);
  expect(outcomes(sketch("株式 +会社が 売った。/ガ:0"), joined)).toEqual(["wrong"]);
});

it("refuses to compare different texts, and has no F1 for nothing", () => {
  expect(() => compareSlots(sketch("来た。"), sketch("見た。"))).toThrow("different text");
  expect(f1(noCounts())).toBeNull();
});

it("finds no error in an annotation compared with itself", () => {
  fc.assert(
    fc.property(reannotated(story("")), (doc) => outcomes(doc, doc).every((each) => /correct|excused/.test(each))),
    { seed: 1 },
  );
});

it("gives the scoreboard's counts from the slots, in every column", () => {
  const annotation = reannotated(story(""));
  fc.assert(
    fc.property(annotation, annotation, (gold, system) => {
      const board = new Scoreboard();
      board.add(gold, system);
      for (const column of COLUMNS)
        expect(countsOf(compareSlots(gold, system), column)).toEqual(
          board.cells.get(`all/all/${column}`) ?? noCounts(),
        );
    }),
    { seed: 1 },
  );
});
