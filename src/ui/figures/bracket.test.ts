import { expect, it } from "vitest";
import { phraseId } from "../../core/document/document.ts";
import { placeBracket } from "./bracket.ts";

const [hanako, watashi] = [phraseId(1), phraseId(3)];

it("carries each winner on to the next stage, through a bye too", () => {
  const { nodes, wires, end } = placeBracket({
    finalists: { INTRA_Z: watashi, INTER: hanako, OUTSIDE: "none" },
    matches: [
      { stage: "INTER", winner: hanako, loser: phraseId(0), margin: 1 },
      { stage: "b", winner: watashi, loser: hanako, margin: 0.5 },
      { stage: "c", winner: "none", loser: watashi, margin: 2 },
    ],
  });
  expect(nodes.map(({ stage, match, answer }) => [stage, match, answer])).toEqual([
    ["a", undefined, watashi],
    ["b", 1, watashi],
    ["c", 2, "none"],
  ]);
  expect(wires.map(({ answer }) => answer)).toEqual([undefined, watashi, watashi, hanako, watashi, "none", "none"]);
  expect(end.answer).toBe("none");
});

it("leaves the early stages vacant when the text has no candidate", () => {
  const { nodes } = placeBracket({ finalists: { OUTSIDE: "著者" }, matches: [] });
  expect(nodes.map(({ answer }) => answer)).toEqual([undefined, undefined, "著者"]);
});
