import { expect, it } from "vitest";
import { completionsOf } from "./explore.ts";

it("completes a predicate with its own positions before those of commoner, longer ones", () => {
  const fillings = { "まつわる:ニ": 90, "まつ:ガ": 2, "まつ:ヲ": 5 };
  const table = { positions: Object.keys(fillings), frequency: (position) => ({ fillings: fillings[position] }) };
  expect(completionsOf([table], "まつ", 3)).toEqual(["まつ:ヲ", "まつ:ガ", "まつわる:ニ"]);
});
