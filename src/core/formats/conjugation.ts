import type { Morpheme } from "../document/document.ts";

/** JUMAN's conjugation types, numbered from 1. */
export const CONJUGATION_TYPES =
  `母音動詞 子音動詞カ行 子音動詞カ行促音便形 子音動詞ガ行 子音動詞サ行 子音動詞タ行 子音動詞ナ行 子音動詞バ行
  子音動詞マ行 子音動詞ラ行 子音動詞ラ行イ形 子音動詞ワ行 子音動詞ワ行文語音便形 カ変動詞 カ変動詞来 サ変動詞 ザ変動詞
  イ形容詞アウオ段 イ形容詞イ段 イ形容詞イ段特殊 ナ形容詞 ナノ形容詞 ナ形容詞特殊 タル形容詞 判定詞 無活用型 助動詞ぬ型
  助動詞だろう型 助動詞そうだ型 助動詞く型 動詞性接尾辞ます型 動詞性接尾辞うる型`.split(/\s+/);

/** The numbers of the forms that the Kyoto corpora use, for the types that match each pattern. */
const FORMS: readonly (readonly [RegExp, string])[] = [
  [
    /^[母子]音動詞|^.変動詞/,
    `語幹1 基本形2 未然形3 意志形4 省略意志形5 命令形6 基本条件形7 基本連用形8 タ接連用形9 タ形10 タ系推量形11
    タ系条件形13 タ系連用テ形14 タ系連用タリ形15 タ系連用チャ形16 音便条件形17`,
  ],
  [
    /^イ形容詞/,
    `語幹1 基本形2 基本条件形6 基本連用形7 タ形8 タ系条件形11 タ系連用テ形12 タ系連用タリ形13 文語基本形18
    文語未然形19 文語連用形20 文語連体形21`,
  ],
  [
    /^ナ形容詞$/,
    `語幹1 基本形2 ダ列基本連体形3 ダ列基本推量形4 ダ列基本条件形6 ダ列基本連用形7 ダ列タ形8 ダ列タ系連用テ形12
    デアル列基本形17 デアル列基本連用形22 デアル列タ形23 デス列基本形29 デス列タ形35`,
  ],
  [
    /^ナノ形容詞/,
    `語幹1 基本形2 ダ列基本連体形3 ダ列特殊連体形4 ダ列基本連用形8 ダ列タ形9 ダ列タ系連用テ形13 デアル列基本形18
    デアル列基本連用形23 デス列基本形30 デス列タ形36`,
  ],
  [
    /^判定詞/,
    `語幹1 基本形2 ダ列基本連体形3 ダ列特殊連体形4 ダ列基本推量形5 ダ列基本条件形7 ダ列タ形8 ダ列タ系連用テ形12
    デアル列基本形15 デアル列基本連用形20 デアル列タ形21 デス列基本形27 デス列基本推量形29 デス列タ形33`,
  ],
  [/ます型/, "基本形2 未然形3 意志形4 命令形6 タ形7 タ系条件形8 タ系連用テ形9"],
  [/./, "語幹1 基本形2"],
];

const FORM_NUMBERS = new Map(
  CONJUGATION_TYPES.flatMap((type) => {
    const forms = FORMS.find(([types]) => types.test(type))?.[1] ?? "";
    return [...forms.matchAll(/([^\s\d]+)(\d+)/g)].map(([, form, number]) => [`${type} ${form}`, Number(number)]);
  }),
);

export const CONJUGATION_FORMS = [...new Set([...FORM_NUMBERS.keys()].map((name) => name.split(" ")[1]))];

/** JUMAN's numbers for a conjugation type and form, or 0 for a name that is not known here. */
export const conjugationNumbers = (type: string, form: string) => [
  CONJUGATION_TYPES.indexOf(type) + 1,
  FORM_NUMBERS.get(`${type} ${form}`) ?? 0,
];

/** A morpheme's conjugation, from fields where `*` or nothing means none. */
export function conjugation(type = "", form = ""): Pick<Morpheme, "conjugationType" | "conjugationForm"> {
  const has = (field: string) => field !== "" && field !== "*";
  return { ...(has(type) && { conjugationType: type }), ...(has(form) && { conjugationForm: form }) };
}
