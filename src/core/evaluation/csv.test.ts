import { csvParse } from "d3-dsv";
import fc from "fast-check";
import { expect, it } from "vitest";
import { writeCsv } from "./csv.ts";
import { finding } from "./testing/arbitrary.ts";

const cellFor = (name: string) => csvParse(writeCsv([finding({ gold: { type: "EXO", name } })]).slice(1))[0].gold;

it("writes UTF-8 that Excel knows, with numbers as numbers", () => {
  const csv = writeCsv([finding({ margin: 0.12345, distance: 0 })]);
  expect(csv).toMatch(/^\ufeffdocument,sentence,.*\r\nstory,story-1,1,ガ,.*\r\n$/);
  expect(csvParse(csv)[0]).toMatchObject({ before: "花子が", predicate: "読んだ。", margin: "0.123", distance: "0" });
});

it.each(["=1+1", "＝Ａ１", "@SUM(A1)", "-5度", " +1", "007", "３月５日", "1-2"])(
  "keeps %j text in a spreadsheet",
  (name) => {
    expect(cellFor(name)).toBe(`'${name}`);
  },
);

it("gives back any other text unchanged", () => {
  const name = fc.string({ unit: fc.constantFrom(...'花,"\n=1') }).map((rest) => `本${rest}`);
  fc.assert(
    fc.property(name, (each) => cellFor(each) === each),
    { seed: 1 },
  );
});

it("adds the other run's columns only to a comparison", () => {
  expect(writeCsv([finding()])).not.toContain("other_outcome");
  expect(csvParse(writeCsv([finding({ other: { outcome: "missed" } })]))[0].other_outcome).toBe("missed");
});
