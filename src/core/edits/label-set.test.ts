import { expect, test } from "vitest";
import { KYOTO_SCHEME, labelsIn, spellingIn, uniteLabels } from "./label-set.ts";
import { read, STORY } from "./testing/story.ts";

const own = await read(
  STORY.replace('type="カラ" target="株式" sid="story-1" id="0"', 'type="ニテ" target="不特定:人1"'),
);
const set = uniteLabels([labelsIn(own), KYOTO_SCHEME]);

test.each([
  ["role", "＝", "="],
  ["role", "が", "ガ"],
  ["role", "ｶﾞ2", "ガ２"],
  ["role", "の?≒", "ノ？≒"],
  ["role", "にて", "ニテ"],
  ["role", "gaa", undefined],
  ["exophor", "不特定：人２", "不特定:人２"],
  ["exophor", "不特定：人１", "不特定:人1"],
  ["exophor", "著者２", undefined],
  ["pos", "めいし", "名詞"],
  ["pos", "ガ", undefined],
  ["subpos", "さ変名詞", "サ変名詞"],
])("the %s %s is %s", (kind, typed, spelling) => {
  expect(spellingIn(set, kind, typed)).toBe(spelling);
});
