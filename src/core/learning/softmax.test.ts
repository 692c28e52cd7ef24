import fc from "fast-check";
import { expect, test } from "vitest";
import { gradientsOf, softmax } from "./softmax.ts";

const scores = fc.array(fc.double({ min: -5, max: 5, noNaN: true }), { minLength: 2, maxLength: 8 });

test("probabilities add up to 1, however large the scores", () => {
  fc.assert(
    fc.property(scores, fc.integer({ min: -1e4, max: 1e4 }), (each, shift) => {
      expect(softmax(each.map((score) => score + shift)).reduce((a, b) => a + b)).toBeCloseTo(1);
    }),
    { seed: 1 },
  );
});

test("the gradient is the slope of the loss when several options are right", () => {
  const accepts = (option) => option % 2 === 0;
  const loss = (each) => -Math.log(softmax(each).reduce((sum, share, i) => (accepts(i) ? sum + share : sum), 0));
  fc.assert(
    fc.property(scores, (each) => {
      gradientsOf(each, accepts).forEach((gradient, i) => {
        expect(gradient).toBeCloseTo((loss(each.with(i, each[i] + 1e-6)) - loss(each)) / 1e-6, 3);
      });
    }),
    { seed: 1 },
  );
});
