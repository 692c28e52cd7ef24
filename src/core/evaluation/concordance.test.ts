import fc from "fast-check";
import { expect, it } from "vitest";
import { lineOf } from "./concordance.ts";
import { finding } from "./testing/arbitrary.ts";

it("marks gold and the answer in the text before the predicate", () => {
  const line = lineOf(
    finding({
      document: { id: "", text: "花子が本を読んだ。寝た。" },
      span: { start: 5, end: 9 },
      answer: { type: "INTRA_D", name: "本", span: { start: 3, end: 5 } },
    }),
  );
  expect(line).toEqual({
    before: [
      { text: "花子が", role: "gold" },
      { text: "本を", role: "answer" },
    ],
    predicate: "読んだ。",
    after: [{ text: "寝た。" }],
  });
});

it("shows gold's antecedent however far away, in a short line of whole characters", () => {
  const gap = fc.string({ unit: fc.constantFrom("あ", "𠮷"), maxLength: 80, size: "max" });
  fc.assert(
    fc.property(gap, gap, gap, fc.boolean(), (first, middle, last, follows) => {
      const text = follows ? `${first}読む${middle}花子${last}` : `${first}花子${middle}読む${last}`;
      const spanOf = (word: string) => ({ start: text.indexOf(word), end: text.indexOf(word) + 2 });
      const gold = { type: "INTRA_Z", name: "花子", span: spanOf("花子") } as const;
      const { before, after } = lineOf(
        finding({ document: { id: "", text }, span: spanOf("読む"), gold, answer: undefined }),
      );
      const shown = [...before, ...after].map((piece) => piece.text);
      expect(follows ? after : before).toContainEqual({ text: "花子", role: "gold" });
      expect(shown.join("").length).toBeLessThan(40);
      expect(shown.filter((piece) => /\p{Cs}/u.test(piece))).toEqual([]);
    }),
    { seed: 1 },
  );
});
