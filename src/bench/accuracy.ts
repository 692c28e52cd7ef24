/** The tables of docs/results.md, for the models named as arguments. */
import { join } from "node:path";
import { group, mean, sum } from "d3-array";
import { figure, print, showProgress, table } from "../cli/output.ts";
import { acceptedAnswers } from "../core/analysis/training/examples.ts";
import { analyze } from "../core/analyzer.ts";
import { outlineOf } from "../core/document/outline.ts";
import { annotate } from "../core/evaluation/annotate.ts";
import { type Finding, findingsOf } from "../core/evaluation/findings.ts";
import { Scoreboard } from "../core/evaluation/scoreboard.ts";
import { f1, noCounts } from "../core/evaluation/scores.ts";
import { readText } from "../core/formats/text.ts";
import { goldOfPassage } from "../core/passages/gold.ts";
import type { Passage } from "../core/passages/markup.ts";
import { loadNamedModel } from "../node/models.ts";
import { readPassageFile, readPassagesAt } from "../node/passages.ts";
import { DEV, dataFolder, readSplits } from "./corpora.ts";

type Loaded = Awaited<ReturnType<typeof loadNamedModel>>;

const BINS = 10;
const progress = showProgress();

/** The gap between confidence and accuracy in bins of equal width, weighted by their answers (Guo et al. 2017). */
function calibrationError(findings: readonly Finding[]): number {
  const answered = findings.filter(({ answer, outcome }) => answer && outcome !== "excused");
  const bins = group(answered, ({ confidence = 0 }) => Math.min(Math.floor(BINS * confidence), BINS - 1));
  const gap = (bin: readonly Finding[]) =>
    Math.abs(mean(bin, ({ confidence = 0, outcome }) => confidence - Number(outcome === "correct")) ?? 0);
  return sum(bins.values(), (bin) => bin.length * gap(bin)) / answered.length;
}

async function scoreSplit(name: string, { model, resources }: Loaded): Promise<Record<string, string>> {
  const documents = await readSplits([name]);
  const [trees, text] = [new Scoreboard(), new Scoreboard()];
  const findings: Finding[] = [];
  for (const [done, gold] of documents.entries()) {
    const parse = resources.parse(outlineOf(gold, "trees"));
    const system = await annotate(gold, parse, "trees", resources, model);
    trees.add(gold, system.document);
    text.add(gold, (await analyze(outlineOf(gold, "text"), resources, model)).document);
    findings.push(...findingsOf(gold, parse, system));
    progress(name, done + 1, documents.length);
  }
  const cell = ({ cells }: Scoreboard, key: string) => figure(f1(cells.get(key) ?? noCounts()));
  return {
    "All slots, gold trees": cell(trees, "all/all/all"),
    "Verbal zero, gold trees": cell(trees, "verbal/all/zero"),
    "Verbal, gold trees": cell(trees, "verbal/all/all"),
    "Nominal, gold trees": cell(trees, "nominal/all/all"),
    "All slots, from text": cell(text, "all/all/all"),
    "Dependencies, from text": cell(text, "syntax/dependencies"),
    Coreference: figure(f1(trees.coreference)),
    Bridging: figure(f1(trees.bridging)),
    "Calibration error": model.recipe.judge === "paper" ? "" : figure(calibrationError(findings), 3),
  };
}

/** Each passage of the everyday set has one labelled slot. */
async function isRight(passage: Passage, { model, resources }: Loaded): Promise<boolean> {
  const { parse, predictions } = await analyze(readText(passage.id, passage.text), resources, model);
  const gold = goldOfPassage(passage, parse);
  return predictions.some((slot) => acceptedAnswers(gold, slot.predicate, slot.case).includes(slot.answer));
}

async function scoreEveryday(loaded: Loaded): Promise<string[][]> {
  const real = await readPassagesAt("training/labels/real-dev.tsv", join(dataFolder(), "raw-text"));
  const invented = await readPassageFile("training/labels/invented-dev.passages");
  const all = [...real, ...invented];
  const right = new Set<Passage>();
  for (const [done, passage] of all.entries()) {
    if (await isRight(passage, loaded)) right.add(passage);
    progress("Everyday set", done + 1, all.length);
  }
  const sets: [string, Passage[]][] = [["all", all], ["invented", invented], ...group(all, (each) => each.group)];
  return sets.map(([name, passages]) => {
    const count = passages.filter((each) => right.has(each)).length;
    return [name, `${count} of ${passages.length}`, figure((100 * count) / passages.length)];
  });
}

for (const name of process.argv.slice(2)) {
  const loaded = await loadNamedModel(name);
  await print(`${table([[`${name}, everyday set`, "right", "%"], ...(await scoreEveryday(loaded))])}\n`);
  const splits = [...DEV, "jcre3-dev", "knbc-dev"];
  const columns: Record<string, string>[] = [];
  for (const split of splits) columns.push(await scoreSplit(split, loaded));
  const rows = Object.keys(columns[0]).map((row) => [row, ...columns.map((column) => column[row])]);
  await print(`${table([[name, ...splits], ...rows])}\n`);
}
