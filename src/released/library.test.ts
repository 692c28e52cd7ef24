import { beforeAll, describe, expect, it } from "vitest";
import { pathOf } from "../core/formats/testing/files.ts";
import { InputError, listArguments, loadAnalyzer, readDocuments, score, writeKnp } from "../library/index.ts";
import { releasedPath, releasedText } from "./testing/files.ts";

async function read(path, options?) {
  const documents = [];
  for await (const doc of readDocuments(path, options)) documents.push(doc);
  return documents;
}

const COLUMNS = ["sentence", "phrase", "predicate", "case", "type", "argument", "argumentSentence", "argumentPhrase"];
const rowsOf = (documents) =>
  documents.flatMap((doc) => listArguments(doc).map((row) => [doc.id, ...COLUMNS.map((name) => row[name])].join("\t")));
const releasedRows = (name) => releasedText(name).split("\n").slice(1, -1);

const sample = await read(releasedPath("sample.knp"));

it("lists a file's arguments as the release did", () => {
  expect(rowsOf(sample)).toEqual(releasedRows("sample.tsv"));
});

it("writes KNP", async () => {
  const documents = await read(releasedPath("bookshop.knp"), { encoding: "utf-8" });
  expect(documents.map((doc) => writeKnp(doc)).join("")).toContain(
    '+ -1D <rel type="ガ" target="書店" sid="shop-1" id="0"/><rel type="ヲ" target="新刊" sid="shop-1" id="1"/>\n',
  );
});

it("reports warnings and errors with their places", async () => {
  const warnings = [];
  await read(pathOf("tricky/x9-dangling-links.knp"), { onWarning: (warning) => warnings.push(warning) });
  expect(warnings[0]).toMatchObject({ file: expect.any(String), line: 21, message: expect.any(String) });

  const error = await read(pathOf("samples/story.txt")).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.place).toMatchObject({ file: pathOf("samples/story.txt"), line: 1 });
});

it("scores", () => {
  const { cells, coreference, ...documents } = score(sample, sample.slice(1));
  expect(documents).toMatchObject({ unanswered: ["sample-01"], conventionsDiffer: [] });
  for (const { correct, predicted, gold, precision, recall, f1 } of [cells["all/all/all"], cells["verbal/ガ/zero"]]) {
    expect([precision, predicted]).toEqual([100, correct]);
    expect(gold).toBeGreaterThan(correct);
    expect(recall).toBeCloseTo((100 * correct) / gold);
    expect(f1).toBeCloseTo((200 * correct) / (predicted + gold));
  }
  expect(coreference.precision).toBe(100);
});

describe.each(["default", "paper"])("a released %s model", (name) => {
  let analyzer: Awaited<ReturnType<typeof loadAnalyzer>>;
  beforeAll(async () => {
    analyzer = await loadAnalyzer(releasedPath(`${name}.model`));
  });

  it("answers as it did, but for the few rows that a corrected fault may move", () => {
    const before = releasedRows(`${name}.answers.tsv`);
    const now = rowsOf(sample.map((doc) => analyzer.analyze(doc)));
    const moved = [...before.filter((row) => !now.includes(row)), ...now.filter((row) => !before.includes(row))];
    expect(moved.length, moved.join("\n")).toBeLessThanOrEqual(6);
  });

  it("analyses synchronously, from any level", () => {
    const text = analyzer.analyzeText("警察は花子を逮捕した。", "mine");
    expect([text.id, analyzer.convention]).toEqual(["mine", "as-written"]);
    for (const doc of [text, ...["trees", "phrases", "text"].map((level) => analyzer.analyze(text, level))]) {
      expect(listArguments(doc)).toContainEqual(expect.objectContaining({ case: "ヲ", argument: "花子" }));
    }
  });
});
