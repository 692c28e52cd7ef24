import { expect, it } from "vitest";
import { compareNouns } from "./nouns.ts";
import { Scoreboard } from "./scoreboard.ts";
import { sketch } from "./testing/sketch.ts";

const story = (roof: string, second: string, third: string) =>
  sketch("家を 買った。", `家は${second} 屋根が${roof} 古かった。`, `それを${third} 売った。`);

const outcomes = (gold: ReturnType<typeof story>, system: typeof gold) =>
  compareNouns(gold, system).map((slot) => `${slot.predicate} ${slot.case} ${slot.outcome}`);

it.each([
  ["/ノ:2", "/ノ:0", "correct"],
  ["/ノ:2", "/ノ:著者", "wrong"],
  ["/ノ:2", "", "missed"],
  ["/ノ？:2", "", "excused"],
  ["/ノ≒:2", "/ノ:2", "correct"],
  ["", "/ノ:2", "spurious"],
])("bridging %j answered %j is %s", (gold, answer, outcome) => {
  expect(outcomes(story(gold, "/=:0", ""), story(answer, "/=:0", ""))).toEqual(["2 = correct", `3 ノ ${outcome}`]);
});

it("scores each anaphor by its chain, whichever mention its link names", () => {
  const gold = story("", "/=:0", "/=:2");
  expect(outcomes(gold, story("", "", "/=:0"))).toEqual(["2 = missed", "5 = correct"]);
  expect(outcomes(gold, story("/=:2", "/=:0", "/=:0"))).toEqual(["2 = correct", "3 = spurious", "5 = wrong"]);
});

it("keeps both out of the cases' cells", () => {
  const doc = story("/ノ:2", "/=:0", "");
  const board = new Scoreboard().add(doc, doc);
  const one = { correct: 1, predicted: 1, gold: 1 };
  expect([board.counts("bridging/INTRA_Z"), board.counts("coreference/INTER")]).toEqual([one, one]);
  expect(board.cells.has("all/all/all")).toBe(false);
});
