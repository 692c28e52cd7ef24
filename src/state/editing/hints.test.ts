import fc from "fast-check";
import { expect, it } from "vitest";
import { hintsOf, LETTERS } from "./hints.ts";

it("gives one letter to each while the letters last, and lengthens the hardest first", () => {
  expect(hintsOf(3, "ASD")).toEqual(["A", "S", "D"]);
  expect(hintsOf(4, "ASD")).toEqual(["A", "S", "DA", "DS"]);
});

it("never makes one hint the beginning of another", () => {
  const law = fc.property(fc.nat(800), (count) => {
    const hints = hintsOf(count, LETTERS).toSorted();
    expect(hints).toHaveLength(count);
    expect(hints.filter((hint, i) => hints[i + 1]?.startsWith(hint))).toEqual([]);
  });
  fc.assert(law, { seed: 1 });
});
