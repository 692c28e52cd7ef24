import { expect, it } from "vitest";
import { fixture, parsed } from "../formats/testing/files.ts";
import { phrasesOf, phraseText } from "./document.ts";
import { faultsOf } from "./faults.ts";

async function faultsIn(name: string) {
  const [{ document }] = await fixture(name);
  return faultsOf(document).map(({ kind, phrase }) => `${kind}: ${phraseText(phrasesOf(document).get(phrase).phrase)}`);
}

it("finds none in a sound document", async () => {
  expect(await faultsIn("samples/wac.knp")).toEqual([]);
});

it("names the phrase of each bad link", async () => {
  expect(await faultsIn("tricky/x9-dangling-links.knp")).toEqual([
    "dangling link: 読んだ。",
    "dangling link: 読んだ。",
    "wrong label: 読んだ。",
  ]);
});

it("names the phrase of each break in a tree", async () => {
  expect(await faultsIn("tricky/19-two-roots-and-loop.knp")).toEqual([
    "early root: 本を",
    "backward head: 読んだ。",
    "early root: 家で",
  ]);
});

it.each([
  ["ワークス", true],
  ["シフトワークス", true],
  ["ワークスの3号", true],
  ["シフト", false],
  ["３号", false],
  ["ネットワークス", false],
  ["?", false],
])("judges whether %s names ワークス』の in 『シフト|ワークス』の|３号", async (label, isRight) => {
  const phrases = ["『シフト", "ワークス』の", "３号"].map(
    (word, i) => `+ ${i < 2 ? i + 1 : -1}D\n${word} * * 名詞 6 普通名詞 1 * 0 * 0\n`,
  );
  const text = `* -1D\n${phrases.join("")}EOS\n`.replace(
    "+ -1D",
    `+ -1D <rel type="ノ" target="${label}" sid="1" id="1"/>`,
  );
  const [{ document }] = await parsed(text);
  expect(faultsOf(document)).toHaveLength(isRight ? 0 : 1);
});
