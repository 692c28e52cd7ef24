import { expect, test } from "vitest";
import type { Prediction } from "../analysis/cascade/trace.ts";
import { phraseId } from "../document/document.ts";
import { faultsOf } from "../document/faults.ts";
import type { Case, Slot } from "../document/relation.ts";
import { remarkOn } from "../edits/remarks.ts";
import { desk, fileOf, STORY, story, summary } from "../edits/testing/story.ts";
import { correctionsOf } from "./corrections.ts";
import { doubtsOf, rankDoubts, ruleOnDoubt } from "./doubts.ts";

const [HANAKO, BOOK, BOUGHT, READ] = [1, 2, 3, 6].map(phraseId);

const said = (
  predicate: Prediction["predicate"],
  name: Case,
  answer: Prediction["answer"],
  confidence: number,
): Prediction => ({
  predicate,
  case: name,
  answer,
  confidence,
});
const opinion = {
  document: story,
  trainedOn: true,
  predictions: [
    said(BOUGHT, "ガ", BOOK, 0.6),
    said(BOUGHT, "ニ", "著者", 0.7),
    said(READ, "ガ", HANAKO, 0.99),
    said(READ, "ヲ", "none", 0.9),
  ],
};

test("confident disagreements come first, and a coreferent or an unasked slot is none", () => {
  expect(rankDoubts(doubtsOf("story", story, opinion))).toMatchObject([
    { case: "ヲ", outcome: "missed", gold: "本", answer: undefined, trainedOn: true },
    { case: "ニ", outcome: "spurious", gold: "", answer: { text: "著者" } },
    { case: "ガ", outcome: "wrong", gold: "花子", answer: { text: "本" } },
  ]);
});

test("with traces, gold that the model finds least likely comes first", () => {
  const trace = (slot: Slot) => {
    const prediction = opinion.predictions.find((each) => each.predicate === slot.predicate && each.case === slot.case);
    const candidates = [{ answer: HANAKO, pool: "INTRA_D" as const, probability: 0.001 }];
    return prediction ? { ...prediction, candidates, finalists: {}, matches: [] } : "not a predicate";
  };
  expect(rankDoubts(doubtsOf("story", story, { ...opinion, trace }))).toMatchObject([
    { case: "ガ", strength: expect.closeTo(Math.log(600)) },
    { case: "ヲ", strength: expect.closeTo(Math.log(9)) },
    { case: "ニ" },
  ]);
});

test("only `gold is wrong` changes gold, and every verdict is kept", async () => {
  const { ledger, perform } = await desk();
  const [missed, spurious, wrong] = rankDoubts(doubtsOf("story", story, opinion));
  perform(ruleOnDoubt(missed, "model is wrong"));
  perform(ruleOnDoubt(spurious, "gold is wrong"));
  perform({ remark: { subject: spurious.subject, note: "自分に" } });
  perform(ruleOnDoubt(wrong, "unsure"));
  const standing = ledger.standing("story");
  expect(summary(standing.doc)[3]).toContain("ニ:著者");
  expect(correctionsOf(ledger)).toMatchObject([{ change: { role: "ニ" }, origin: "review", note: "自分に" }]);
  expect(
    rankDoubts(doubtsOf("story", standing.doc, opinion)).map(({ subject }) => remarkOn(standing, subject)),
  ).toEqual([{ verdict: "model is wrong" }, { verdict: "unsure" }]);
});

test("rules are checked without a model, and a broken bunsetsu is mended from its phrase", async () => {
  const broken = STORY.replace("* 3D", "* 0D").replace('id="2"', 'id="9"').replace('target="彼女"', 'target="犬"');
  const { ledger, perform } = await desk(fileOf(broken));
  const doubts = doubtsOf("story", ledger.standing("story").doc);
  expect(doubts).toMatchObject(["backward head", "dangling link", "wrong label"].map((kind) => ({ fault: { kind } })));
  for (const doubt of doubts) perform(ruleOnDoubt(doubt, "gold is wrong"));
  expect(faultsOf(ledger.standing("story").doc).map(({ kind }) => kind)).toEqual(["dangling link", "wrong label"]);
});
