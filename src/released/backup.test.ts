import { expect, it } from "vitest";
import { correctedFiles } from "../core/review/files.ts";
import { opened, tab } from "../storage/testing/tabs.ts";
import { releasedBytes, releasedText } from "./testing/files.ts";

it("restores a released backup whole: its edits, marks, history and model", async () => {
  const { corpora } = await tab().restore(releasedBytes("backup.zip"));
  expect(corpora.map(({ name }) => name)).toEqual(["bookshop.knp"]);
  const journal = await opened(corpora[0].id);
  const exported = async () =>
    (await correctedFiles(journal.corpus, journal.ledger)).map(({ bytes }) => new TextDecoder().decode(bytes));

  expect(await exported()).toEqual([releasedText("bookshop.corrected.knp")]);
  const { done, remarks } = journal.ledger.standing("shop");
  expect([done, ...remarks.map(({ remark }) => remark)]).toMatchObject([true, { verdict: "model is wrong" }]);

  while (journal.undo().ok);
  expect(await exported()).toEqual([releasedText("bookshop.knp")]);

  const models = await tab().models();
  expect(models.map(({ name }) => name)).toEqual(["default (2)"]);
  expect(await tab().modelFile(models[0].id)).toEqual(releasedBytes("default.model"));
});
