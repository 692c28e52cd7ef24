import type { Morpheme } from "../document/document.ts";

/** JUMAN's conjugation types, numbered from 1. */
const TYPES =
  `母音動詞 子音動詞カ行 子音動詞カ行促音便形 子音動詞ガ行 子音動詞サ行 子音動詞タ行 子音動詞ナ行 子音動詞バ行
  子音動詞マ行 子音動詞ラ行 子音動詞ラ行イ形 子音動詞ワ行 子音動詞ワ行文語音便形 カ変動詞 カ変動詞来 サ変動詞 ザ変動詞
  イ形容詞アウオ段 イ形容詞イ段 イ形容詞イ段特殊 ナ形容詞 ナノ形容詞 ナ形容詞特殊 タル形容詞 判定詞 無活用型 助動詞ぬ型
  助動詞だろう型 助動詞そうだ型 助動詞く型 動詞性接尾辞ます型 動詞性接尾辞うる型`.split(/\s+/);

/** JUMAN's numbers for a conjugation type and form, or 0 for a name that is not known here. */
export const conjugationNumbers = (type: string, _form: string) => [TYPES.indexOf(type) + 1, 0];

/** A morpheme's conjugation, from fields where `*` or nothing means none. */
export function conjugation(type = "", form = ""): Pick<Morpheme, "conjugationType" | "conjugationForm"> {
  const has = (field: string) => field !== "" && field !== "*";
  return { ...(has(type) && { conjugationType: type }), ...(has(form) && { conjugationForm: form }) };
}
