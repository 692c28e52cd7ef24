import { expect, it } from "vitest";
import { openSession, until } from "../testing/session.ts";

const phrase = (head: number, word: string, particle: string, tags = "") =>
  `* ${head}D\n+ ${head}D ${tags}\n${word} ${word} ${word} 名詞 6 普通名詞 1 * 0 * 0\n${particle} ${particle} ${particle} 助詞 9 格助詞 1 * 0 * 0\n`;

/** 𠮷田が is at code point 0, 😀を at 3 and 購入と at 5. */
const document = (id: string, tags: string) =>
  `# S-ID:${id}-1\n${phrase(2, "𠮷田", "が")}${phrase(2, "😀", "を")}${phrase(-1, "購入", "と", tags.replaceAll("SID", `${id}-1`))}EOS\n`;

const link = (label: string, place: number) => `<rel type="${label}" target="x" sid="SID" id="${place}"/>`;

async function corpusWithRuns() {
  const { api, open, events } = openSession();
  const gold = link("ガ", 0) + link("ヲ", 1);
  const { id } = await open(1, { "gold.knp": document("a", gold) + document("b", gold) });
  async function imported(name: string, content: string) {
    await api.importRun(1, name, [new File([content], name)]);
    const run = { corpus: 1, imported: events.findLast(({ kind }) => kind === "runs").runs.at(-1).id };
    api.showRuns([run]);
    await until(() => expect(api.runSince(run, 0)?.results.size).toBe(2));
    return run;
  }
  let revision = 0;
  function reportOf(run, filter = {}, slot = undefined) {
    const subject = { run, version: api.runSince(run, 0).version, revision: ++revision, tags: [["t", "Swapped"]] };
    return api.report({ subject, filter, descending: false }, "tags", 0, 2, slot);
  }
  return { api, id, imported, reportOf };
}

const TABLE = "document,predicate_start,case,argument_start,confidence\na,5,ガ,3,0.6\na,5,ヲ,3,0.9\nb,5,ガ,3,0.99\n";

it("counts a table of offsets as it does the same answers in KNP", async () => {
  const { imported, reportOf } = await corpusWithRuns();
  const knp = await imported("out.knp", document("a", link("ガ", 1) + link("ヲ", 1)) + document("b", link("ガ", 1)));
  const { scores } = reportOf(knp);
  expect(scores.all.all).toEqual({ correct: 1, predicted: 3, gold: 4 });
  expect(reportOf(await imported("out.csv", TABLE)).scores).toEqual(scores);
});

it("gives an imported run no name that is another's, or could be a model's", async () => {
  const { api, imported } = await corpusWithRuns();
  await imported("other.csv", TABLE);
  const run = await imported("out.csv", TABLE);
  const names = ["out.csv", "other.csv", "default/file", "mine/own", "file"];
  expect(names.map((name) => api.renameRun(1, run.imported, name))).toEqual([
    "out.csv",
    "other.csv (2)",
    "default/file (2)",
    "mine/own (2)",
    "file",
  ]);
});

it("filters by a run's confidences, and ranks the doubts about gold by them", async () => {
  const { api, imported, reportOf } = await corpusWithRuns();
  const run = await imported("out.csv", TABLE);
  expect(reportOf(run, { confidence: "50-70" }).rows).toMatchObject([{ document: { id: "a" }, case: "ガ" }]);
  const source = { corpus: 1, revision: 0, queue: "doubts", run, version: api.runSince(run, 0).version };
  const { rows } = await api.review(source, { status: "open" }, 0, 10);
  expect(rows.slice(0, 2)).toMatchObject([{ document: "b" }, { document: "a" }]);
});

it("keeps answers, tags and the address of a row on their words when gold is edited", async () => {
  const { api, imported, reportOf } = await corpusWithRuns();
  const run = await imported("out.csv", TABLE);
  const { subject } = api.slotRemark(1, "b", 7, "ガ");
  const { version } = api.runSince(run, 0);
  api.perform(1, { document: "b", origin: "review", remark: { subject, tags: ["t"], note: "見る" } });
  expect(
    api.perform(1, { document: "b", origin: "typed", actions: [{ kind: "merge", unit: "phrase", at: 4 }] }).ok,
  ).toBe(true);
  await until(() => expect(api.runSince(run, 0).version).toBeGreaterThan(version));
  expect(reportOf(run, { tag: "Swapped" }).rows).toMatchObject([{ case: "ガ", note: "見る", outcome: "correct" }]);
  expect(reportOf(run, {}, "b 7 ヲ")).toMatchObject({ found: 3, first: 2 });
});

it("shows an imported run in its document, beside another", async () => {
  const { api, imported } = await corpusWithRuns();
  const against = await imported("gold.knp", document("a", link("ガ", 0)));
  const run = await imported("out.csv", `${TABLE}a,3,ノ,0,\n`);
  const shown = { model: "default", startFrom: "text", index: 0, page: 0, revision: 0, mode: "inspect" };
  const { slots, nounSlots, otherAnswers } = await api.overlay({ ...shown, ...run, against });
  expect(slots[0]).toMatchObject({ case: "ガ", answer: 1, confidence: 0.6, gold: { outcome: "wrong" } });
  expect(otherAnswers.get("2 ガ")).toMatchObject({ answer: 0, gold: { outcome: "correct" } });
  expect(nounSlots).toMatchObject([{ predicate: 1, case: "ノ", answer: 0, gold: { outcome: "spurious" } }]);
});

it("refuses answers to another corpus, and offers only annotated files to be opened instead", async () => {
  const { api } = await corpusWithRuns();
  const refusalOf = (name: string, content: string) => api.importRun(1, name, [new File([content], name)]);
  expect(await refusalOf("out.csv", TABLE.replace(/^[ab],/gm, "c,"))).toEqual({
    refusal: "out.csv:2: The corpus has no document “c”.",
    mayBeCorpus: false,
  });
  const other = document("c", link("ガ", 0)).replaceAll("購入", "売却");
  expect(await refusalOf("other.knp", other)).toMatchObject({ mayBeCorpus: true });
});
