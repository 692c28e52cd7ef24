const lemmas = (tag: string, words: string) => words.split(" ").map((word) => `${tag}/${word}`);

/**
 * JUMAN's parts of speech: name, number, subcategory and its number, then the IPADIC tags that kuromoji gives to
 * such words, then UniDic's where they differ. A tag may end in /lemma.
 * The longest tag that matches a token decides.
 */
const TABLE: readonly (readonly [string, number, string, number, ...string[]])[] = [
  ["特殊", 1, "句点", 1, "記号,句点", "補助記号,句点"],
  ["特殊", 1, "読点", 2, "記号,読点", "補助記号,読点"],
  ["特殊", 1, "括弧始", 3, "記号,括弧開", "補助記号,括弧開"],
  ["特殊", 1, "括弧終", 4, "記号,括弧閉", "補助記号,括弧閉"],
  ["特殊", 1, "記号", 5, "記号", "補助記号"],
  ["特殊", 1, "空白", 6, "記号,空白", "空白"],
  ["動詞", 2, "*", 0, "動詞"],
  ["形容詞", 3, "*", 0, "形容詞", "名詞,形容動詞語幹", "名詞,ナイ形容詞語幹", "形状詞"],
  ["判定詞", 4, "*", 0, "助動詞/だ", "助動詞/です"],
  ["助動詞", 5, "*", 0, "助動詞", "名詞,特殊", "名詞,非自立,助動詞語幹", "名詞,接尾,助動詞語幹", "形状詞,助動詞語幹"],
  ["名詞", 6, "普通名詞", 1, "名詞", "記号,アルファベット", "代名詞"],
  ["名詞", 6, "サ変名詞", 2, "名詞,サ変接続", "名詞,普通名詞,サ変可能"],
  ["名詞", 6, "固有名詞", 3, "名詞,固有名詞"],
  ["名詞", 6, "地名", 4, "名詞,固有名詞,地域", "名詞,固有名詞,地名"],
  ["名詞", 6, "人名", 5, "名詞,固有名詞,人名"],
  ["名詞", 6, "組織名", 6, "名詞,固有名詞,組織"],
  ["名詞", 6, "数詞", 7, "名詞,数", "名詞,数詞"],
  ["名詞", 6, "形式名詞", 8, "名詞,非自立", "助詞,準体助詞"],
  ["名詞", 6, "副詞的名詞", 9, "名詞,非自立,副詞可能"],
  ["名詞", 6, "時相名詞", 10, "名詞,副詞可能", "名詞,普通名詞,副詞可能"],
  [
    "指示詞",
    7,
    "名詞形態指示詞",
    1,
    ...["名詞,代名詞", "代名詞"].flatMap((tag) => lemmas(tag, "これ それ あれ ここ そこ")),
  ],
  ["指示詞", 7, "連体詞形態指示詞", 2, ...lemmas("連体詞", "この その あの どの")],
  ["指示詞", 7, "副詞形態指示詞", 3, ...lemmas("副詞", "こう そう どう")],
  ["副詞", 8, "*", 0, "副詞"],
  ["助詞", 9, "格助詞", 1, "助詞,格助詞", "助詞,副詞化"],
  ["助詞", 9, "副助詞", 2, "助詞"],
  ["助詞", 9, "接続助詞", 3, "助詞,接続助詞", "助詞,連体化", "助詞,並立助詞"],
  ["助詞", 9, "終助詞", 4, "助詞,終助詞"],
  ["接続詞", 10, "*", 0, "接続詞", "名詞,接続詞的"],
  ["連体詞", 11, "*", 0, "連体詞"],
  ["感動詞", 12, "*", 0, "感動詞", "フィラー", "その他"],
  ["接頭辞", 13, "名詞接頭辞", 1, "接頭詞", "接頭辞"],
  ["接頭辞", 13, "動詞接頭辞", 2, "接頭詞,動詞接続"],
  ["接頭辞", 13, "イ形容詞接頭辞", 3, "接頭詞,形容詞接続"],
  ["接頭辞", 13, "ナ形容詞接頭辞", 4],
  ["接尾辞", 14, "名詞性述語接尾辞", 1, "名詞,接尾,特殊"],
  ["接尾辞", 14, "名詞性名詞接尾辞", 2, "名詞,接尾", "接尾辞"],
  ["接尾辞", 14, "名詞性名詞助数辞", 3, "名詞,接尾,助数詞", "接尾辞,名詞的,助数詞"],
  ["接尾辞", 14, "名詞性特殊接尾辞", 4, "名詞,接尾,地域"],
  [
    "接尾辞",
    14,
    "形容詞性述語接尾辞",
    5,
    "形容詞,接尾",
    "形容詞,非自立",
    "助動詞/ない",
    "助動詞/たい",
    "接尾辞,形容詞的",
  ],
  ["接尾辞", 14, "形容詞性名詞接尾辞", 6, "名詞,接尾,形容動詞語幹", "接尾辞,形状詞的"],
  [
    "接尾辞",
    14,
    "動詞性接尾辞",
    7,
    "動詞,接尾",
    "動詞,非自立",
    "助動詞/ます",
    "接尾辞,動詞的",
    ...lemmas("助動詞", "れる られる せる させる"),
  ],
  ["未定義語", 15, "その他", 1],
];

interface PartOfSpeech {
  readonly pos: string;
  readonly subpos: string;
}

const BY_TAG = new Map(TABLE.flatMap(([pos, , subpos, , ...tags]) => tags.map((tag) => [tag, { pos, subpos }])));
const LEMMAS = new Set([...BY_TAG.keys()].map((tag) => tag.split("/")[1]));
const POS_NUMBERS = new Map(TABLE.map(([pos, number]) => [pos, number]));
const SUBPOS_NUMBERS = new Map(TABLE.map(([pos, , subpos, number]) => [`${pos} ${subpos}`, number]));

export const PARTS_OF_SPEECH = TABLE.map(([pos, , subpos]) => ({ pos, subpos }));

/** `tag` is IPADIC's or UniDic's, as in 名詞,固有名詞,人名. */
export function jumanPartOfSpeech(tag: string, lemma: string): PartOfSpeech {
  for (let prefix = tag; prefix !== ""; prefix = prefix.slice(0, Math.max(prefix.lastIndexOf(","), 0))) {
    const found = (LEMMAS.has(lemma) && BY_TAG.get(`${prefix}/${lemma}`)) || BY_TAG.get(prefix);
    if (found) return found;
  }
  return { pos: "未定義語", subpos: "その他" };
}

/** JUMAN's numbers for a part of speech and its subcategory, or 0 for a name that it lacks. */
export const partOfSpeechNumbers = ({ pos, subpos }: PartOfSpeech) => [
  POS_NUMBERS.get(pos) ?? 0,
  SUBPOS_NUMBERS.get(`${pos} ${subpos}`) ?? 0,
];

export const isJuman = ({ pos, subpos }: PartOfSpeech) => SUBPOS_NUMBERS.has(`${pos} ${subpos}`);

/** The nearest of IPADIC's tags. */
export const ipadicTag = ({ pos, subpos }: PartOfSpeech) =>
  TABLE.find((row) => row[0] === pos && row[2] === subpos)?.[4]?.split("/")[0] ?? pos;

/** Whether a phrase has a noun, a demonstrative or an unknown word, and so is a likely filler. */
export const hasNoun = (phrase: { readonly morphemes: readonly PartOfSpeech[] }) =>
  phrase.morphemes.some(({ pos }) => /^(名詞|指示詞|未定義語)$/.test(pos));
