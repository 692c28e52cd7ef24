import fc from "fast-check";
import { expect, test } from "vitest";
import { chainsOf } from "../document/chains.ts";
import { type Doc, phrasesOf } from "../document/document.ts";
import { roleOf, targetText } from "../document/relation.ts";
import { type Action, editsFor } from "../edits/actions.ts";
import { applyEdits } from "../edits/apply.ts";
import { changesOf } from "../edits/changes.ts";
import { Corpus } from "../edits/corpus.ts";
import { overlap, same } from "../edits/edit.ts";
import { attempt } from "../edits/refusal.ts";
import { type Move, move } from "../edits/testing/arbitrary.ts";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { writeKnp } from "../formats/knp/write.ts";
import { adjudicate, ruleOnDifference } from "./adjudication.ts";
import { agreementOf } from "./agreement.ts";
import { differencesOf } from "./differences.ts";

const edited = (actions: Action[], doc = story) => applyEdits(doc, editsFor(doc, actions));
const annotator = async (...texts: string[]) =>
  (await new Corpus(texts.map((text) => fileOf(text))).readAll()).documents;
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
  const { compared, differences } = adjudicate(ledger, ["story"], second);
  const agreement = agreementOf(compared);
  expect(Object.fromEntries(agreement.get("ヲ") ?? [])).toMatchObject({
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
  const settled = adjudicate(ledger, ["story"], second);
  expect([agreementOf(settled.compared), settled.differences]).toMatchObject([agreement, [{ role: "ガ" }]]);
});

test("κ is Cohen's, over the cases of each predicate", () => {
  const theirs = edited([{ kind: "fill", at: verb, label: "ヲ", target: "不特定:物" }]);
  const agreement = agreementOf([{ document: "story", ...differencesOf("story", story, theirs) }]);
  // Two predicates have eight slots, and the annotators agree on seven. Each leaves four empty, and names 花子 once and
  // 彼女 once. The first names 本 twice, and the second once.
  const chance = (4 * 4 + 1 + 1 + 2 * 1) / 8 ** 2;
  expect(agreement.get("cases")?.get("all")).toMatchObject({ units: 8, kappa: (7 / 8 - chance) / (1 - chance) });
  expect(agreement.get("ヲ")?.get("all")).toMatchObject({ units: 2, kappa: 0 });
  expect(agreement.get("=")?.get("all")).toMatchObject({ units: 7, kappa: 1 });
});

test("two people stay two, whatever numbers the second annotator gave them", () => {
  const subjects = (seller: string, reader: string) =>
    edited([
      { kind: "fill", at: at("買った"), label: "ガ", target: seller },
      { kind: "fill", at: verb, label: "ガ", target: reader },
    ]);
  const first = subjects("不特定:人１", "著者");
  const { differences } = differencesOf("story", first, subjects("不特定:人２", "不特定:人１"));
  expect(differences).toHaveLength(1);
  expect(writeKnp(edited([...differences[0].settle], first))).toBe(writeKnp(subjects("不特定:人１", "不特定:人２")));
});

test("a boundary inside a morpheme divides its own reading, whatever words the second annotator has", () => {
  const cut = at("式");
  const theirs = edited([
    { kind: "split", unit: "morpheme", at: cut, readings: ["かぶ", "しき"] },
    { kind: "merge", unit: "morpheme", at: at("会社") },
    { kind: "split", unit: "phrase", at: cut },
  ]);
  const boundary = differencesOf("story", story, theirs).differences.find(({ at }) => at === cut);
  expect(writeKnp(edited([...boundary.settle]))).toMatch(/^株 かぶ .*^式 しき /ms);
});

test("documents that cannot be paired are named", async () => {
  const second = await annotator(STORY.replaceAll("花子", "太郎"), STORY.replaceAll("story", "tale"));
  expect(adjudicate((await desk()).ledger, ["story", "other"], second)).toMatchObject({
    compared: [],
    unpaired: [
      { document: "story", reason: "different text" },
      { document: "tale", reason: "not in corpus" },
      { document: "other", reason: "not in second" },
    ],
  });
});

/**
 * All that an annotation says, without what is each annotator's own choice: which mention of an entity is linked, the
 * order of fillers, and the numbers of exophors. An entity is its mentions, and a numbered exophor is its uses.
 */
function meaningOf(doc: Doc) {
  const [phrases, chains] = [phrasesOf(doc), chainsOf(doc)];
  const links = phrases.all.flatMap(({ phrase, start }) => phrase.relations.map((each) => ({ ...each, start })));
  function nameOf(mention) {
    if (typeof mention !== "string") return `@${phrases.get(mention).start}`;
    const uses = links.filter(({ target }) => /[０-９]$/.test(mention) && targetText(target) === mention);
    const places = uses.length > 1 ? uses.map(({ start, label }) => start + roleOf(label)).sort() : [];
    return mention.replace(/[0-9０-９]+$/, "") + places.join();
  }
  const entityOf = (mention) => [...(chains.get(mention) ?? [mention])].map(nameOf).sort().join("=");
  const fillers = links
    .filter(({ label, mode = "AND", target }) => label !== "=" || mode !== "AND" || target.kind === "optional")
    .map(({ start, label, target }) => `${start} ${label} ${entityOf(target.phrase ?? targetText(target))}`);
  const joins = links
    .filter(
      (link) => link !== links.find(({ start, label }) => start === link.start && roleOf(label) === roleOf(link.label)),
    )
    .flatMap(({ start, label, mode = "AND" }) => (mode === "AND" ? [] : `${start} ${roleOf(label)} ${mode}`));
  return {
    syntax: writeKnp(doc)
      .replace(/<rel .*?\/>/g, "")
      .replace(/ +$/gm, ""),
    entities: phrases.all.map(({ phrase }) => entityOf(phrase.id)),
    fillers: [...new Set(fillers)].sort(),
    joins: joins.sort(),
  };
}

const planted = (doc: Doc, moves: readonly Move[]) =>
  moves.reduce((before, next) => {
    const result = attempt(() => edited([next(before)], before));
    return result.ok ? result.value : before;
  }, doc);

const annotation = fc.array(move, { maxLength: 12, size: "max" }).map((moves) => planted(story, moves));

test("each planted difference is listed, at the words that were changed", () => {
  const types = new Set<string>();
  const isListed = fc.property(annotation, move, (first, next) => {
    const second = planted(first, [next]);
    fc.pre(!same(meaningOf(first), meaningOf(second)));
    const changes = changesOf(first, second);
    const { differences } = differencesOf("story", first, second);
    for (const { type } of differences) types.add(type);
    expect(differences.some(({ span }) => changes.some((change) => overlap(span, change.span)))).toBe(true);
  });
  fc.assert(isListed, { seed: 7, numRuns: 200 });
  expect(types.size).toBe(7);
});

test("taking the second annotator's side throughout gives their annotation", () => {
  const converges = fc.property(annotation, annotation, (first, second) => {
    let doc = first;
    for (let round = 0; round < 100; round++) {
      const [next] = differencesOf("story", doc, second).differences;
      if (!next) break;
      doc = edited([...next.settle], doc);
    }
    expect(differencesOf("story", doc, second).differences).toEqual([]);
    expect(meaningOf(doc)).toEqual(meaningOf(second));
  });
  fc.assert(converges, { seed: 7, numRuns: 100 });
});
