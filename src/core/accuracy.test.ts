import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readTrainingData } from "../cli/inputs.ts";
import { loadNamedModel } from "../node/models.ts";
import { analyze, analyzeSync } from "./analyzer.ts";
import { outlineOf } from "./document/outline.ts";
import { Scoreboard } from "./evaluation/scoreboard.ts";
import { f1 } from "./evaluation/scores.ts";
import { models, resources } from "./testing/shipped.ts";

const data = process.env.DAREGA_DATA;
if (!data) console.warn("DAREGA_DATA is unset, so the shipped models are not scored.");

// A model file names its attributes, so a change to what one means shows here as a loss.
describe.skipIf(!data)("the shipped models keep their F1 on KWDLC dev and WAC dev", () => {
  it.each([
    ["default", "trees", { "all/all/all": [68, 77.3], "verbal/all/zero": [47.3, 70] }],
    ["default", "text", { "all/all/all": [64.3, 74.3], "syntax/phrases": [93, 92.3] }],
    ["default", "phrases", { "syntax/dependencies": [90, 92.3] }],
    ["paper", "trees", { "verbal/ガ/INTRA_D": [87, 92], "verbal/ガ/INTRA_Z": [38, 51], "verbal/ガ/INTER": [32, 49] }],
  ])("%s from %s", async (name, startFrom, floors) => {
    for (const [split, file] of ["kwdlc-dev.knp.gz", "wac-dev.knp.gz"].entries()) {
      const board = new Scoreboard();
      for (const gold of await readTrainingData([join(data, "corpora", file)], {})) {
        expect(models[name].trainedOn.has(gold.id)).toBe(false);
        board.add(gold, analyzeSync(outlineOf(gold, startFrom), resources, models[name]).document);
      }
      for (const [cell, floor] of Object.entries(floors)) {
        expect(f1(board.cells.get(cell)), `${cell} of ${file}`).toBeGreaterThan(floor[split]);
      }
    }
  });
});

// This is the smallest split, and the one test that runs the shipped encoder.
it.skipIf(!data)("neural keeps its F1 on J-CRe3 dev", async () => {
  const { model } = await loadNamedModel("neural");
  const board = new Scoreboard();
  for (const gold of await readTrainingData([join(data, "corpora/jcre3-dev.knp.gz")], {})) {
    board.add(gold, (await analyze(outlineOf(gold, "trees"), resources, model)).document);
  }
  expect(f1(board.cells.get("all/all/all"))).toBeGreaterThan(81);
});
