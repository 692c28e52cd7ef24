import { expect, it } from "vitest";
import type { Answer, Stage, Trace } from "../analysis/cascade/trace.ts";
import { phraseId } from "../document/document.ts";
import { diagnoser } from "./causes.ts";
import { compareSlots } from "./compare.ts";
import { sketch } from "./testing/sketch.ts";

const story = (tags: string, other = "") => sketch("警察は 花子を 捕らえた。", `私は${other} 自首した。${tags}`);
const [POLICE, HANAKO, , I, SURRENDERED] = [0, 1, 2, 3, 4].map(phraseId);

const played: [Stage, Answer, Answer][] = [
  ["INTER", HANAKO, POLICE],
  ["OUTSIDE", "著者", "読者"],
  ["OUTSIDE", "著者", "none"],
  ["b", I, HANAKO],
  ["c", I, "著者"],
];
const trace: Trace = {
  predicate: SURRENDERED,
  case: "ガ",
  answer: I,
  decided: { stage: "b", margin: 3 },
  candidates: [],
  finalists: {},
  matches: played.map(([stage, winner, loser], margin) => ({ stage, winner, loser, margin })),
};

function diagnose(gold: ReturnType<typeof story>) {
  const document = story("/ガ:3");
  const diagnosis = diagnoser({ document, predictions: [trace], trace: () => trace }, gold);
  return compareSlots(gold, document).map(diagnosis);
}

it.each([
  ["/ガ:3", undefined, 3],
  ["/ガ:0", "selection", 0],
  ["/ガ:読者", "exophor", 1],
  ["/ガ:1", "b", 3],
  ["/ガ:著者", "c", 4],
  ["/ガ:2", "candidate", undefined],
  ["/ガ:不特定:物", "beyond", undefined],
  ["", "spurious", 3],
])("blames gold %j on %s", (tags, cause, margin) => {
  expect(diagnose(story(tags)).map((each) => [each.cause, each.margin])).toEqual([[cause, margin]]);
});

it("blames the stage where the last of several right answers fell", () => {
  expect(diagnose(story("/ガ:0/ガ:著者/ガ:1"))[0].cause).toBe("c");
});

it("tells a case that the model leaves alone from a predicate that it overlooks", () => {
  const causes = diagnose(story("/ガ:3/ガ２:0", "/ガ:0")).map(({ cause }) => cause);
  expect(causes).toEqual(["predicate", undefined, "beyond"]);
});
