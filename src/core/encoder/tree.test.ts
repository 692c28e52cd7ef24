import { sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTree } from "./tree.ts";

const crosses = (heads) => heads.some((head, i) => heads.slice(i + 1, head).some((inner) => inner > head));

function everyChoiceOfHeads(size, phrase = 0) {
  if (phrase === size - 1) return [[]];
  const heads = Array.from({ length: size - 1 - phrase }, (_, i) => phrase + 1 + i);
  return heads.flatMap((head) => everyChoiceOfHeads(size, phrase + 1).map((rest) => [head, ...rest]));
}

test("no tree without crossing arcs scores more than the one found", () => {
  const scores = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), scores, (size, table) => {
      const scoreOf = (heads) => sum(heads, (head, phrase) => table[6 * phrase + head]);
      const found = bestTree(size, (phrase, head) => ({ link: "D", score: table[6 * phrase + head] }));
      const heads = found.slice(0, -1).map(({ head }) => head);
      const allowed = everyChoiceOfHeads(size).filter((each) => !crosses(each));
      expect(found.at(-1).head).toBeNull();
      expect(allowed).toContainEqual(heads);
      expect(scoreOf(heads)).toBe(Math.max(...allowed.map(scoreOf)));
    }),
    { seed: 1 },
  );
});
