import { csvParse } from "d3-dsv";
import { expect, it } from "vitest";
import { hasRelations } from "../../core/document/gold.ts";
import { parsed } from "../../core/formats/testing/files.ts";
import { openSession } from "../testing/session.ts";

const SETTING = { corpus: 1, model: "default", startFrom: "trees" };
const TALK = { "会話.txt": "田中：本を買った。\n鈴木：私も読みたい。\n\n田中：貸すよ。" };

it("exports a text with a model's answers, marked as a model's and as no gold", async () => {
  const { api, open } = openSession();
  await open(1, TALK);
  const knp = await (await api.modelAnswers(SETTING, "my model", "knp", () => true)).text();
  expect(knp.match(/^# .*/gm)).toEqual([
    "# S-ID:u4f1au8a71-1-1 DAREGA:draft DOC:会話-1 SPEAKER:田中 MODEL:my␣model",
    "# S-ID:u4f1au8a71-1-2 SPEAKER:鈴木 MODEL:my␣model",
    "# S-ID:u4f1au8a71-2-1 DAREGA:draft DOC:会話-2 SPEAKER:田中 MODEL:my␣model",
  ]);
  expect(hasRelations((await parsed(knp))[0].document)).toBe(true);
  expect(await open(2, { "answers.knp": knp })).toMatchObject({ annotated: false });
});

it("keeps a model's table apart from the annotation's, and stops when asked to", async () => {
  const { api, open, fill } = openSession();
  await open(1, TALK);
  await fill(1, "会話-2", "読者");
  const rowsOf = async (blob) => csvParse(await (await blob).text()).filter(({ type }) => type !== "NONE");
  expect(await rowsOf(api.annotatedSlots(1))).toMatchObject([{ document: "会話-2", argument: "読者", source: "file" }]);
  const answers = await rowsOf(api.modelAnswers(SETTING, "default", "slots", () => true));
  expect(new Set(answers.map(({ source }) => source))).toEqual(new Set(["model:default"]));
  await expect(api.modelAnswers(SETTING, "default", "slots", (done) => done < 1)).rejects.toThrow("cancelled");
});
