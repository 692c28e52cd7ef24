import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { commandLine } from "../cli/testing/darega.ts";
import { releasedPath, releasedText } from "./testing/files.ts";

const { folder, darega } = commandLine();

beforeAll(() => {
  cpSync(releasedPath(), folder, { recursive: true });
  writeFileSync(join(folder, "shop.id"), "shop\n");
});

function outputOf(command: string): string {
  const { status, output, errors } = darega(command);
  expect(status, errors.join("\n")).toBe(0);
  return output;
}

const INPUT = "--ids shop.id --encoding utf-8 --warnings";

/** Each option in a help text, with whether it takes values, its choices and its default. */
function optionsIn(help: string) {
  const entries = help.replace(/\n {4,}/g, " ").matchAll(/^ {2}(--[\w-]+)(?: <\w[\w:]*(\.\.\.)?(>))?(.*)/gm);
  return Object.fromEntries(
    [...entries].map(([, flag, many, value, about]) => [
      flag,
      {
        takes: many ? "values" : value ? "a value" : "nothing",
        choices: /choices: ((?:"[^"]+",? ?)+)/.exec(about)?.[1].match(/"[^"]+"/g) ?? [],
        // The default of --jobs is the number of cores.
        default: flag === "--jobs" ? undefined : /default: ("[^"]+"|\d+)\)/.exec(about)?.[1],
      },
    ]),
  );
}

const HELP = releasedText("help.txt")
  .split(/^Usage: darega /m)
  .slice(1)
  .map((help) => [help.split(" ")[0], help]);

it.each(HELP)("%s keeps its options, their choices and their defaults", (command, help) => {
  const [before, now] = [help, outputOf(`${command} --help`)].map(optionsIn);
  expect(Object.keys(before)).toHaveLength(help.split("\n  --").length - 1);
  for (const [flag, option] of Object.entries(before)) {
    expect(now[flag], flag).toEqual({ ...option, choices: expect.arrayContaining(option.choices) });
  }
});

it("convert writes what it wrote, though JSON may gain fields", () => {
  expect(outputOf("convert sample.knp --to tsv")).toBe(releasedText("sample.tsv"));
  const [shop] = JSON.parse(releasedText("bookshop.json"));
  expect(JSON.parse(outputOf(`convert bookshop.knp --to json ${INPUT}`))).toMatchObject([shop]);
});

it("analyze takes a model file and writes the same columns", () => {
  const rows = outputOf(`analyze bookshop.knp --model paper.model --start-from phrases --to tsv ${INPUT}`).split("\n");
  expect(rows[0]).toBe(releasedText("paper.answers.tsv").split("\n")[0]);
  expect(rows).toContain("shop\t0\t2\t並べた\tヲ\tINTRA_D\t新刊\t0\t1");
});

it("eval keeps its JSON fields and its CSV columns", () => {
  const command = `eval bookshop.knp --system bookshop.corrected.knp --errors errors.csv --json ${INPUT}`;
  expect(JSON.parse(outputOf(command))).toMatchObject(JSON.parse(releasedText("eval.json")));
  const columnsOf = (csv: string) => csv.split("\r\n")[0].split(",");
  expect(columnsOf(readFileSync(join(folder, "errors.csv"), "utf8"))).toEqual(
    expect.arrayContaining(columnsOf(releasedText("errors.csv"))),
  );
});

it("explain keeps its JSON fields", () => {
  const command = `explain bookshop.knp --slot shop-1:2:ヲ --model . --start-from trees --terms 2 --json ${INPUT}`;
  const { candidates, matches, ...slot } = JSON.parse(outputOf(command));
  const answer = { text: "新刊", sentence: 0, phrase: 1 };
  const number = expect.any(Number);
  expect(slot).toMatchObject({ predicate: { text: "並べた" }, case: "ヲ", answer, decided: { margin: number } });
  expect(candidates[0]).toMatchObject({ ...answer, pool: "INTRA_D", probability: number });
  expect(matches.at(-1)).toMatchObject({ stage: "c", winner: answer, loser: {}, margin: number });
  expect(matches.at(-1).terms[0]).toMatchObject({ weight: number, gloss: { en: expect.any(String) } });
});

it("train goes on from a released model", () => {
  const options = "--model default --from default.model --history gold --without style --seed 2 --out onward";
  outputOf(`train bookshop.knp ${options} ${INPUT}`);
  expect(existsSync(join(folder, "onward/default.model"))).toBe(true);
});
