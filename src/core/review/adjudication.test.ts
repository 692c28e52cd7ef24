import fc from "fast-check";
import { expect, test } from "vitest";
import { type Action, editsFor } from "../edits/actions.ts";
import { applyEdits } from "../edits/apply.ts";
import { Corpus } from "../edits/corpus.ts";
import { attempt } from "../edits/refusal.ts";
import { move } from "../edits/testing/arbitrary.ts";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { writeKnp } from "../formats/knp/write.ts";
import { adjudicate, ruleOnDifference } from "./adjudication.ts";
import { differencesOf } from "./differences.ts";

const edited = (actions: Action[], doc = story) => applyEdits(doc, editsFor(doc, actions));
const annotator = (...texts: string[]) => new Corpus(texts.map((text) => fileOf(text))).readAll();
const verb = at("読んだ");

test("mentions of one entity agree, and so do exophors under other numbers", () => {
  const someone = (target: string): Action => ({ kind: "fill", at: verb, label: "ニ", target });
  const first = edited([someone("不特定:人１")]);
  const second = edited([someone("不特定:人2"), { kind: "fill", at: verb, label: "ガ", target: at("花子") }]);
  expect(differencesOf("story", first, second).differences).toEqual([]);
});

test("agreement is counted by case and type, and settling does not raise it", async () => {
  const { ledger, perform } = await desk();
  const theirs = edited([
    { kind: "fill", at: verb, label: "ヲ", target: "不特定:物" },
    { kind: "clear", at: at("買った"), label: "ガ" },
  ]);
  const second = await annotator(writeKnp(theirs));
  const { agreement, differences } = adjudicate(ledger, second);
  expect(Object.fromEntries(agreement.get("ヲ") ?? [])).toEqual({
    INTRA_D: { gold: 1, predicted: 1, correct: 1 },
    INTER: { gold: 1, predicted: 0, correct: 0 },
    EXO: { gold: 0, predicted: 1, correct: 0 },
    all: { gold: 2, predicted: 2, correct: 1 },
  });
  expect(differences).toMatchObject([
    { role: "ガ", before: "花子", after: "" },
    { role: "ヲ", before: "本", after: "不特定:物" },
  ]);
  perform(ruleOnDifference(differences[0], "first is right"));
  perform(ruleOnDifference(differences[1], "second is right"));
  expect(adjudicate(ledger, second)).toMatchObject({ agreement, differences: [{ role: "ガ" }] });
});

test("documents that cannot be paired are named", async () => {
  const second = await annotator(STORY.replaceAll("花子", "太郎"), STORY.replaceAll("story", "tale"));
  expect(adjudicate((await desk()).ledger, second)).toMatchObject({
    compared: 0,
    unpaired: [
      { document: "story", reason: "different text" },
      { document: "tale", reason: "not in corpus" },
    ],
  });
});

test("settling for the second annotator, again and again, leaves no difference", () => {
  const annotation = fc.array(move, { maxLength: 10 }).map((moves) =>
    moves.reduce((doc, next) => {
      const result = attempt(() => edited([next(doc)], doc));
      return result.ok ? result.value : doc;
    }, story),
  );
  const converges = fc.property(annotation, annotation, (first, second) => {
    let doc = first;
    for (let round = 0; round < 80; round++) {
      const [next] = differencesOf("story", doc, second).differences;
      if (!next) return;
      doc = edited([...next.settle], doc);
    }
    expect(differencesOf("story", doc, second).differences).toEqual([]);
  });
  fc.assert(converges, { seed: 7, numRuns: 150 });
});
