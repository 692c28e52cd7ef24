import { expect, it } from "vitest";
import { toJson } from "./json.ts";
import { writeKnp } from "./knp/write.ts";
import { writeTsv } from "./table.ts";
import { fixture, parsed, textOf } from "./testing/files.ts";
import { writeTree } from "./tree.ts";

const [{ document: story }] = await fixture("samples/wac.knp");

it("gives a TSV row to each argument, and none to coreference", () => {
  expect(writeTsv(story).split("\n").slice(-5)).toEqual([
    "wiki99000001\t2\t1\t褒められた\tニ\tINTRA_D\t母\t2\t0",
    "wiki99000001\t3\t1\t偉い\tガ\tINTRA_D\t彼女\t3\t0",
    "wiki99000001\t3\t2\t思う\tガ\tEXO\t著者\t\t",
    "wiki99000001\t3\t2\t思う\tト\tINTRA_D\t偉い\t3\t1",
    "",
  ]);
});

it.each(["=A1", "＝Ａ１"])("keeps a spreadsheet from running %s as a formula", async (word) => {
  const [{ document }] = await parsed(textOf("samples/wac.knp").replace("母 はは", `${word} はは`));
  expect(writeTsv(document)).toContain(`\t'${word}\t`);
});

it("gives JSON places for ids", () => {
  expect(toJson(story).sentences[1].phrases[1]).toMatchObject({
    text: "読んだ。",
    bunsetsu: 1,
    head: null,
    relations: [
      { label: "ガ", type: "INTER", target: "花子", sentence: 0, phrase: 0 },
      { label: "ヲ" },
      { type: "INTRA_D" },
    ],
  });
});

it("marks omitted arguments in a tree", () => {
  expect(writeTree(story)).toContain("  0 ┌─ 家で\n  1 読んだ。  ガ φ花子↑1  ヲ φ本↑1  デ 家\n");
});

it("supplies JUMAN's numbers to a dialect that has none", async () => {
  const [{ document }] = await fixture("samples/kyoto4-syn.knp");
  const words = (text: string) => text.match(/^[^#*+E].*/gm);
  expect(words(writeKnp(document))).toEqual(words(textOf("samples/kwdlc.knp")));
});
