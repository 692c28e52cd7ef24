import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { modelRun } from "../../cli/commands/eval-runs.ts";
import { readAnnotated } from "../../cli/inputs.ts";
import { CASES } from "../document/relation.ts";
import { writeKnp } from "../formats/knp/write.ts";
import { type Finding, findingsOf, nounFindingsOf } from "./findings.ts";
import { Scoreboard } from "./scoreboard.ts";
import { COLUMNS, type Counts, noCounts } from "./scores.ts";
import { Study } from "./study.ts";

const DATA = process.env.DAREGA_DATA;
const SCORER = `${DATA}/tools/score.mjs`;
if (!existsSync(SCORER)) console.warn("DAREGA_DATA has no tools/score.mjs, so the counts are not checked against it.");

const folder = mkdtempSync(join(tmpdir(), "darega-"));
afterAll(() => rmSync(folder, { recursive: true }));

function independentCounts(gold: string, system: string): Record<string, Counts> {
  const path = join(folder, "system.knp");
  writeFileSync(path, system);
  const output = execFileSync(process.execPath, [SCORER, gold, path, "--json"], {
    encoding: "utf8",
  });
  const cells = Object.entries<Counts>(JSON.parse(output));
  return Object.fromEntries(cells.map(([name, { correct, predicted, gold }]) => [name, { correct, predicted, gold }]));
}

describe.skipIf(!existsSync(SCORER))("eval and the screen count as the independent scorer does", () => {
  it.each([
    ["kwdlc", "trees"],
    ["wac", "text"],
  ] as const)("on %s dev, from %s", async (corpus, startFrom) => {
    const path = `${DATA}/corpora/${corpus}-dev.knp.gz`;
    const board = new Scoreboard();
    const documents: (readonly Finding[])[] = [];
    let written = "";
    const run = await modelRun("default", startFrom);
    for await (const { document: gold } of readAnnotated([path])) {
      const { parse, annotation, system } = await run.answer(gold);
      board.add(gold, system);
      documents.push([...findingsOf(gold, parse, annotation), ...nounFindingsOf(gold, parse, annotation)]);
      if (system) written += writeKnp(system);
    }
    const expected = independentCounts(path, written);
    expect(Object.fromEntries(board.cells)).toEqual(expected);

    const study = new Study(documents, false);
    const { scores: nouns } = study.report({}, "stages");
    expect([nouns.ノ.all, nouns["="].all]).toEqual([board.bridging, board.coreference]);
    for (const kind of ["verbal", "nominal", undefined]) {
      const { scores } = study.report({ kind }, "stages");
      for (const row of [...CASES, "all"] as const)
        for (const column of COLUMNS)
          expect(scores[row][column]).toEqual(expected[`${kind ?? "all"}/${row}/${column}`] ?? noCounts());
    }
  });
});
