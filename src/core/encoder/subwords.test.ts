import { expect, test } from "vitest";
import { siteFiles } from "../../node/shipped.ts";
import { ENCODER_INDEX, partPath, readEncoderIndex } from "./files.ts";
import { createSubwordCutter } from "./subwords.ts";
import SUBWORDS from "./testing/subwords.json";

const read = siteFiles();
const [part] = readEncoderIndex(await read(ENCODER_INDEX)).vocabulary;
const cut = createSubwordCutter(JSON.parse(new TextDecoder().decode(await read(partPath(part)))));

// The trainer's tests hold Python's tokenizer to the same file.
test.each(Object.entries(SUBWORDS))("the shipped vocabulary cuts %j as it does in Python", (text, subwords) => {
  expect(cut(text)).toEqual(subwords);
});

test("a very long phrase is read by its two ends", () => {
  const subwords = cut(`駅${"ぬ".repeat(500)}を`);
  expect([subwords.length, subwords[0], subwords.at(-1)]).toEqual([24, ...cut("駅"), ...cut("を")]);
});
