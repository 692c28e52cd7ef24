import kuromoji from "kuromoji";
import { expect, test } from "vitest";
import { KUROMOJI_DICTIONARY } from "../../dictionary/ipadic.ts";
import { siteFiles } from "../../node/shipped.ts";
import { outlineOf } from "../document/outline.ts";
import { loadTokenizer } from "../resources.ts";
import { sample } from "../testing/shipped.ts";
import { DICTIONARY_FILE } from "./dictionary-file.ts";

const tokenize = await loadTokenizer(siteFiles());
const bare = await new Promise((resolve) => {
  kuromoji.builder({ dicPath: KUROMOJI_DICTIONARY }).build((_, tokenizer) => resolve(tokenizer));
});

const asToken = (word) => ({
  surface: word.surface_form,
  lemma: word.word_type === "KNOWN" ? word.basic_form : word.surface_form,
  reading: word.reading?.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60)),
  tag: [word.pos, word.pos_detail_1, word.pos_detail_2].join(",").replaceAll(",*", ""),
  pos: word.pos,
  form: word.conjugated_form,
  type: word.conjugated_type,
});

function expectKuromojisTokens(texts, atLeast) {
  // Widths are folded and numerals joined on purpose.
  const comparable = texts
    .filter((text) => /^[ぁ-ゖァ-ー一-鿿、。a-zα-ωа-я]+$/.test(text))
    .map((text) => [text, bare.tokenize(text).map(asToken)])
    .filter(([, tokens]) => tokens.filter(({ tag }) => tag === "名詞,数").length < 2);
  expect(comparable.length).toBeGreaterThan(atLeast);
  for (const [text, tokens] of comparable) expect(tokenize(text)).toEqual(tokens);
}

test("running text has kuromoji's tokens", () => {
  const texts = sample.flatMap((doc) => outlineOf(doc, "text").sentences.map(({ text }) => text));
  expectKuromojisTokens(texts, 50);
});

test("words from all over the dictionary have kuromoji's tokens", () => {
  const { target_map: words } = bare.token_info_dictionary;
  const spellings = Object.values(words)
    .filter((_, i) => i % 100 === 0)
    .map(([word]) => bare.token_info_dictionary.getFeatures(word).split(",")[0]);
  expectKuromojisTokens(spellings, 3000);
});

test("unknown words are guessed as kuromoji guesses them", () => {
  expectKuromojisTokens(["ポヨヨンガが来た。", "丂丄をぁぁゎと読む", "abcとαβγとжукの話"], 2);
});

test("a damaged file is refused by name", async () => {
  const bytes = await siteFiles()(DICTIONARY_FILE);
  const changed = bytes.with(1e6, ~bytes[1e6]);
  for (const damaged of [changed, bytes.subarray(0, 1e6), new Uint8Array()]) {
    await expect(loadTokenizer(async () => damaged)).rejects.toThrow(/^dictionary.ipadic.bin: .* damaged/);
  }
});
