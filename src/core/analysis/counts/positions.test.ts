import fc from "fast-check";
import { expect, test } from "vitest";
import { readText } from "../../formats/text.ts";
import { resources } from "../../testing/shipped.ts";
import { readCounts, writeCounts } from "./file.ts";
import { lightVerbPosition, sensePosition } from "./position.ts";
import { prune } from "./prune.ts";
import { PositionTable } from "./table.ts";
import { Tally } from "./tally.ts";

const KEEP_ALL = { minCount: 1, topNouns: 100 };
const parse = (text) => resources.parse(readText("text", text));

function tallyOf(counts) {
  const tally = new Tally();
  for (const count of counts) tally.add(...count);
  return tally;
}

const position = fc.constantFrom("読む:ガ", "読む:ヲ", "書く:ヲ", "本を・読む:ガ");
const count = fc.integer({ min: 1, max: 100_000 });
const counts = fc.array(
  fc.oneof(
    fc.tuple(fc.constant("noun"), position, fc.constantFrom("本", "姉", "手紙", "〈人名〉"), count),
    fc.tuple(fc.constant("chain"), position, position, count),
    fc.tuple(fc.constant("predicate"), fc.constantFrom("読む", "書く"), fc.constant("*"), count),
  ),
);

test("counts each marked noun by predicate, voice and case, and each pair of positions on one chain", () => {
  const tally = new Tally();
  tally.addDocument(parse("犬が走った。犬が叱られた。姉は本を読んだ。"), new Map([[2, 0]]));
  expect([...tally.lines()].filter((line) => !line.startsWith("predicate"))).toEqual([
    "noun\t走る:ガ\t犬\t1\n",
    "noun\t叱る+れる:ガ\t犬\t1\n",
    "noun\t読む:ヲ\t本\t1\n",
    "chain\t叱る+れる:ガ\t走る:ガ\t1\n",
  ]);
});

test("partial counts give the same table however they are split and ordered", () => {
  fc.assert(
    fc.property(counts, fc.nat(), (all, at) => {
      const parts = [all.slice(at % (all.length + 1)), all.slice(0, at % (all.length + 1))].map(tallyOf);
      const merged = new Tally();
      for (const line of parts.flatMap((part) => [...part.lines()])) merged.addLine(line.trimEnd(), {});
      expect(prune(merged, { minCount: 3, topNouns: 2 })).toEqual(prune(tallyOf(all), { minCount: 3, topNouns: 2 }));
    }),
    { seed: 1 },
  );
});

test("a table comes back from its file", () => {
  fc.assert(
    fc.property(counts, (all) => {
      const table = prune(tallyOf(all), KEEP_ALL);
      expect(readCounts("a.counts", writeCounts(table))).toEqual(table);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("similarity is 1 less the Jensen-Shannon divergence in bits", () => {
  const nouns = { a: { x: 1, y: 1 }, twin: { x: 5, y: 5 }, half: { x: 2 }, apart: { z: 3 } };
  const triples = Object.entries(nouns).flatMap(([name, each]) =>
    Object.entries(each).map(([noun, times]) => ["noun", name, noun, times]),
  );
  const table = new PositionTable(prune(tallyOf(triples), KEEP_ALL));
  const entropy = (...shares) => -shares.reduce((sum, share) => sum + share * Math.log2(share), 0);
  expect(table.similarity("a", "twin")).toBe(1);
  expect(table.similarity("a", "apart")).toBe(0);
  expect(table.similarity("half", "a")).toBeCloseTo(1 - (entropy(0.75, 0.25) - entropy(0.5, 0.5) / 2));
  expect(table.similarity("a", "unseen")).toBeUndefined();
  expect(table.nearest("a", () => true).map((each) => each.position)).toEqual(["twin", "half", "apart"]);
});

test("a light verb takes its noun's position, and an overt argument narrows a sense", () => {
  const last = (text) => parse(text).phrases.at(-1);
  expect(lightVerbPosition(last("権限の委譲をした。"), "ガ")).toBe("委譲する:ガ");
  expect(lightVerbPosition(last("権限の委譲をした。"), "ヲ")).toBeUndefined();
  expect(sensePosition(last("箱に詰めた。"), "ヲ")).toBe("箱に・詰める:ヲ");
  expect(sensePosition(last("箱に詰めた。"), "ニ")).toBeUndefined();
});

test("a line that is not a count is refused with its place", () => {
  expect(() => new Tally().addLine("noun\t読む:ヲ\t本", { file: "a.tsv", line: 4 })).toThrow(/^a\.tsv:4: /);
});
