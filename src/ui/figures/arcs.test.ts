import { expect, it } from "vitest";
import { emsOf, middlesOf, placeArcs } from "./arcs.ts";

const middles = middlesOf([100, 60, 100]);
const spans = [
  [0, 2],
  [1, 2],
] as const;

it("finds the middles of columns", () => {
  expect(middles).toEqual([50, 130, 210]);
});

it("raises the longer arc over the shorter, within the band's height", () => {
  const { arcs, height } = placeArcs(spans, middles, -1);
  const [long, short] = arcs.map(({ label }) => -label.y);
  expect(long).toBeGreaterThan(short);
  expect(height).toBeGreaterThan(long);
});

it("hangs arcs below as the mirror image of those above", () => {
  const labels = (up: 1 | -1) => placeArcs(spans, middles, up).arcs.map(({ label: { x, y } }) => [x, y * up]);
  expect(labels(1)).toEqual(labels(-1));
});

it("takes Japanese for square and Latin for narrower", () => {
  expect(emsOf("𠮷田が")).toBe(3);
  expect(emsOf("abc")).toBeLessThan(2);
});
