import { csvParse } from "d3-dsv";
import { expect, it } from "vitest";
import { parseGold } from "../analysis/training/examples.ts";
import { seeded } from "../learning/random.ts";
import { resources, sample } from "../testing/shipped.ts";
import { experimentCsv } from "./csv.ts";
import { ROWS } from "./design.ts";
import { runExperiment } from "./run.ts";

const progress = () => {};
const parsedGold = parseGold(sample, resources.parse, progress);

const run = (...names: string[]) =>
  runExperiment(parsedGold, "gold", resources.knowledge, {
    random: seeded(1),
    progress,
    rows: ROWS.filter(({ name }) => names.includes(name)),
  });

const results = run("BL", "SC");

it("gives a row the same figures whichever others are run", () => {
  expect(run("SC").rows).toEqual([results.rows[1]]);
  expect(results.comparisons.map(({ row, against }) => [row, against])).toEqual([["SC", "BL"]]);
});

it("writes each score inside its interval, beside the paper's", () => {
  const lines = csvParse(experimentCsv([results]));
  expect(lines.map(({ row, type, paper_f1 }) => `${row} ${type} ${paper_f1}`)).toContain("SC INTER 19.07");
  expect(lines).toHaveLength(6);
  for (const { low, f1, high } of lines) expect(Number(low) <= Number(f1) && Number(f1) <= Number(high)).toBe(true);
});
