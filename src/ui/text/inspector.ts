import type { Exclusion, Pool, Stage } from "../../core/analysis/cascade/trace.ts";
import { count, numeral } from "./numbers.ts";
import { shellText } from "./shell.ts";

const POOLS_EN: Record<Pool, string> = {
  INTRA_D: "the directly linked phrases",
  INTRA_Z: "the rest of the sentence",
  INTER: "the earlier sentences",
  OUTSIDE: "the exophors and “none”",
};

const whereEn = (stage: Stage) => (stage in POOLS_EN ? `in the ${stage} tournament` : `at (${stage})`);

const POOLS_JA: Record<Pool, string> = {
  INTRA_D: "直接係り受けのある候補",
  INTRA_Z: "文内のその他の候補",
  INTER: "先行文の候補",
  OUTSIDE: "文章外の候補",
};

const whereJa = (stage: Stage) => (stage in POOLS_JA ? `${stage} の予選` : `(${stage}) `);

const en = {
  statements: {
    correct: "Correct.",
    noArgument: "No argument.",
    chosen: (answer: string) => `${answer}.`,
    unopposed: (answer: string) => `${answer} had no rival.`,
    closest: (answer: string, rival: string, stage: Stage, margin: string) =>
      `Its narrowest win was ${whereEn(stage)}, where ${answer} beat ${rival} by ${margin}.`,
    lostAt: (stage: Stage) => `Lost ${whereEn(stage)}.`,
    lost: (loser: string, winner: string, margin: string) => `${loser} lost to ${winner} by ${margin}.`,
    lostInPool: (loser: string, winner: string, pool: Pool, margin: string) =>
      `Among ${POOLS_EN[pool]}, ${loser} lost to ${winner} by ${margin}.`,
    lostAsFinalist: (loser: string, winner: string, pool: Pool, margin: string) =>
      `${loser} won ${pool === "INTER" ? "" : "among "}${POOLS_EN[pool]}, then lost to ${winner} by ${margin}.`,
    thenLost: (winner: string, answer: string, stage: Stage) =>
      ` ${winner} in turn lost to the answer, ${answer}, ${whereEn(stage)}.`,
    thenOut: (winner: string, answer: string) => ` ${winner} went out later, and the answer is ${answer}.`,
    spurious: "Spurious.",
    needsNothing: (winner: string, stage: Stage, margin: string) =>
      `Gold needs no argument, but that answer lost to ${winner} ${whereEn(stage)} by ${margin}.`,
    neverCandidate: "Never a candidate.",
    exclusions: {
      "predicate itself": (name: string) => `${name} is the predicate itself.`,
      "later sentence": (name: string) => `${name} is in a later sentence.`,
      "not a noun": (name: string) => `${name} is not a noun, and only nouns are candidates.`,
      "inside a compound": (name: string) =>
        `${name} is inside a compound, and no dependency links it to the predicate.`,
      "too far": (name: string) =>
        `${name} is over three sentences back, and in neither the first sentence nor the salience list.`,
    } satisfies Record<Exclusion, unknown>,
    noExophors: (name: string) => `${name} is outside the text, where this model does not look.`,
    noPhrase: (name: string) => `Our parse has no phrase of its own for ${name}.`,
    missed: "Missed.",
    notAsked: "Not asked.",
    "not a predicate": (predicate: string) => `The model does not take ${predicate} for a predicate.`,
    "case not analysed": (name: string) => `This model does not analyse ${name}.`,
    goldIs: (name: string) => ` Gold is ${name}.`,
    corefers: (name: string, gold: string) => ` ${name} corefers with gold’s ${gold}.`,
    isAnswer: (name: string) => `${name} is the model’s answer.`,
  },

  inspector: {
    title: "Inspector",
    case: "Case",
    idle: "Select a slot to see which candidate won, at which stage, and why.",
    whyNot: "Why not",
    whyNotChoose: "choose a phrase…",
    whyNotHint: "Or click any noun in the text. Shift-click a predicate.",
    bracket: "Select, then classify",
    pools: { INTRA_D: "direct", INTRA_Z: "same sentence", INTER: "earlier sentences", OUTSIDE: "or none" },
    noCandidate: "no candidate",
    bestOf: (n: number) => (n === 1 ? "unopposed" : `best of ${n}`),
    beatGold: "beat gold",
    bye: "bye",
    tournament: (pool: Pool) => `${pool} tournament`,
    beat: "beat",
    why: (stage: Stage): string => (stage in POOLS_EN ? "Why it went this way" : `Why (${stage}) went this way`),
    margin: (terms: number) => `Margin, from ${count(terms, "term")}`,
    rounded: "Each figure is rounded, so their sum may miss the margin in the last digit.",
    nouns: "Compare nouns",
    noun: "noun",
    counts: { reference: "encyclopedias and news", general: "general text" },
    similarity: (value: string, source: string) => `Similarity ${value}, counted in ${source}.`,
    unseenPosition: (source: string) => `One of these positions was not seen in ${source}.`,
    moreNouns: (n: number) => ` Not shown: ${count(n, "noun")}.`,
    candidates: "Candidates",
    showAll: (n: number) => `Show all ${n}`,
    showFewer: "Show fewer",
    outAt: (stage: Stage) => (stage in POOLS_EN ? "out in its pool" : `out at (${stage})`),
    winner: "winner",
  },
};

/** A word of the text is set off from the sentence about it. */
const quoted = (name: string) => (name === shellText.ja.none ? name : `「${name}」`);

const ja: typeof en = {
  statements: {
    correct: "正答。",
    noArgument: "項なし。",
    chosen: (answer) => `${answer}。`,
    unopposed: (answer) => `${quoted(answer)}のほかに候補はありません。`,
    closest: (answer, rival, stage, margin) =>
      `最も僅差だったのは ${whereJa(stage)}で、${quoted(answer)}が${quoted(rival)}に ${margin} 差で勝ちました。`,
    lostAt: (stage) => `${whereJa(stage)}で敗退。`,
    lost: (loser, winner, margin) => `${quoted(loser)}は${quoted(winner)}に ${margin} 差で敗れました。`,
    lostInPool: (loser, winner, pool, margin) =>
      `${POOLS_JA[pool]}の中で、${quoted(loser)}は${quoted(winner)}に ${margin} 差で敗れました。`,
    lostAsFinalist: (loser, winner, pool, margin) =>
      `${quoted(loser)}は${POOLS_JA[pool]}の中で勝ち残りましたが、${quoted(winner)}に ${margin} 差で敗れました。`,
    thenLost: (winner, answer, stage) =>
      `その${quoted(winner)}も ${whereJa(stage)}で、答えの${quoted(answer)}に敗れました。`,
    thenOut: (winner, answer) => `その${quoted(winner)}も後に敗退し、答えは${quoted(answer)}になりました。`,
    spurious: "過剰。",
    needsNothing: (winner, stage, margin) =>
      `正解は項なしですが、${whereJa(stage)}で${quoted(winner)}に ${margin} 差で敗れました。`,
    neverCandidate: "候補外。",
    exclusions: {
      "predicate itself": (name) => `${quoted(name)}は述語そのものです。`,
      "later sentence": (name) => `${quoted(name)}は後の文にあります。`,
      "not a noun": (name) => `${quoted(name)}は名詞ではありません。候補になるのは名詞だけです。`,
      "inside a compound": (name) => `${quoted(name)}は複合語の内部にあり、述語と係り受け関係がありません。`,
      "too far": (name) => `${quoted(name)}は 4 文以上前にあり、先頭の文にも顕現性リストにもありません。`,
    },
    noExophors: (name) => `${quoted(name)}は文章の外にあり、このモデルは扱いません。`,
    noPhrase: (name) => `自動解析では${quoted(name)}が独立した句になっていません。`,
    missed: "見落とし。",
    notAsked: "対象外。",
    "not a predicate": (predicate) => `モデルは「${predicate}」を述語とみなしていません。`,
    "case not analysed": (name) => `このモデルは${name}格を解析しません。`,
    goldIs: (name) => `正解は${quoted(name)}です。`,
    corefers: (name, gold) => `${quoted(name)}は正解の${quoted(gold)}と共参照です。`,
    isAnswer: (name) => `${quoted(name)}がモデルの答えです。`,
  },

  inspector: {
    title: "判定の詳細",
    case: "格",
    idle: "選んだスロットについて、どの候補がどの段階でなぜ勝ったかをここに示します。",
    whyNot: "敗因を見る",
    whyNotChoose: "句を選ぶ…",
    whyNotHint: "または本文の名詞をクリック。述語は Shift＋クリック。",
    bracket: "候補選択と分類",
    pools: { INTRA_D: "直接係り受け", INTRA_Z: "文内ゼロ", INTER: "文間ゼロ", OUTSIDE: "外界・項なし" },
    noCandidate: "候補なし",
    bestOf: (n) => `候補 ${n} 件`,
    beatGold: "正解を破る",
    bye: "不戦勝",
    tournament: (pool) => `${pool} の予選`,
    beat: "＞",
    why: (stage) => (stage in POOLS_JA ? "この対戦の内訳" : `(${stage}) の内訳`),
    margin: (terms) => `差（素性 ${terms} 個の合計）`,
    rounded: "各値は丸めてあるため、合計は最後の桁で差と食い違うことがあります。",
    nouns: "名詞を比較",
    noun: "名詞",
    counts: { reference: "事典と報道", general: "一般の文章" },
    similarity: (value, source) => `類似度 ${value}（${source}で集計）。`,
    unseenPosition: (source) => `一方の項位置は${source}に現れません。`,
    moreNouns: (n) => `ほか ${numeral(n)} 語。`,
    candidates: "候補",
    showAll: (n) => `${n} 件すべて表示`,
    showFewer: "上位だけ表示",
    outAt: (stage) => `${stage in POOLS_JA ? "予選" : `(${stage}) `}で敗退`,
    winner: "勝者",
  },
};

export const inspectorText = { en, ja };
