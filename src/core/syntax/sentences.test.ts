import fc from "fast-check";
import { expect, test } from "vitest";
import { LONGEST_SENTENCE, splitSentences } from "./sentences.ts";

test.each([
  "雨が降った。|傘を買った。",
  "本当？！|知らなかった",
  "彼は「帰る。もう遅い。」と言った。|私は残った。",
  "「行くよ。」|「待って。」",
  "花子（二十歳。学生)が来た。|驚いた。",
  "やった！と思った。",
  "円周率は3.14だ．|覚えた．",
  "Yahoo!で調べた。",
  "閉じない「括弧がある。|それでも切る。",
  "「もう帰ろう。」|太郎は言った。",
  "　「もう帰ろう。」|ところが誰も動かない。",
  "「もう帰ろう。」と太郎は言った。",
  "太郎は「帰ろう。」そう言った。",
  "本当に買うの？と花子は聞いた。|えっ！？　と太郎は驚いた。",
  "本当？|ところで、本は読んだ？|とても面白いよ。",
  "｢おいしい｡｣と花子は言った｡",
  '花子は"本を買った。家で読んだ"と言った。',
  "家で読んだ。」|弟に貸した。",
  "家で読んだ。」と言った。",
  "花子は悲しんだ:(。|本を捨てた。|弟が拾った:)。",
  "モーニング娘。は新曲を出した。",
  "雨が降った。|が、傘はない。|はい。",
  "手法を提案する.|実験で評価する.",
  "表.csvを開く...やめた。",
  "ありがとう！😊|また行くね。❤️|待ってる！(^_^)|じゃあね。（笑）",
  "行った。|(1)本を買う。……",
])("%s", (marked) => {
  expect(splitSentences(marked.replaceAll("|", ""))).toEqual(marked.split("|"));
});

test("sentences join up to their line", () => {
  const line = fc.string({ unit: fc.constantFrom(...'。！？「」（）(). 本をとa1😀:"｢…') });
  fc.assert(
    fc.property(line, (text) => {
      expect(splitSentences(text).join("")).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("an endless sentence is cut to fit, between characters", () => {
  const pieces = splitSentences(`あ${"𠮷".repeat(LONGEST_SENTENCE)}`);
  expect(pieces.map(({ length }) => length)).toEqual([199, ...Array(9).fill(200), 2]);
});
