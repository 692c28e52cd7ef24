import type { Morpheme } from "../document/document.ts";
import { isJuman, jumanPartOfSpeech } from "../document/juman.ts";
import { hiragana } from "../kana.ts";
import { conjugation } from "./conjugation.ts";

/** A word as IPADIC or UniDic gives it. A field that is `*`, empty or absent says nothing. */
interface Fields {
  /** Its part of speech, level by level. */
  readonly levels: readonly string[];
  readonly lemma?: string;
  readonly reading?: string;
  readonly type?: string;
  readonly form?: string;
}

const or = (field: string | undefined, surface: string) => (field && field !== "*" ? field : surface);

/** A sound, then a kana that it can be spelt with. */
const RESPELLINGS = /^(ー[ァ-ヶ]|ズヅ|ジヂ|ワハ|エヘ|オヲ|ユイ)$/;

/**
 * UniDic gives a word's pronunciation (シューネン, and ワ for は), but the spelling of its base form only. That puts the
 * stem right, and the kana that end the surface put the ending right.
 */
export function readingFrom(surface: string, pronunciation = "", base = ""): string | undefined {
  if (!or(pronunciation, "")) return undefined;
  const ending = /[ぁ-ゖァ-ヴー]*$/.exec(surface)?.[0] ?? "";
  if (ending === surface) return surface;
  const stem = [...pronunciation.slice(0, pronunciation.length - ending.length)];
  return stem.map((sound, i) => (RESPELLINGS.test(sound + base[i]) ? base[i] : sound)).join("") + ending;
}

export function morphemeFrom(surface: string, fields: Fields): Morpheme {
  const lemma = or(fields.lemma, surface);
  const { pos, subpos } = jumanPartOfSpeech(fields.levels.join(","), lemma);
  const reading = pos === "特殊" ? surface : or(fields.reading && hiragana(fields.reading), surface);
  return { surface, reading, lemma, pos, subpos, ...conjugation(fields.type, fields.form) };
}

/** Reads MeCab's comma-separated features, from JUMAN's dictionary, IPADIC (and GiNZA, in its positions) or UniDic. */
export function morphemeFromFeatures(surface: string, features: string): Morpheme {
  const all = features.split(",");
  const [pos, subpos] = all;
  // Some writers quote a comma and some do not, so a field that repeats such a surface is not to be trusted.
  const word = (index: number) => (/[,"]/.test(surface) ? surface : all[index]);
  // The other two dictionaries stop early on an unknown word, but give it a third level and no lemma.
  const isUnknown = all[2] !== "*" && all[4] === "*";
  if (isJuman({ pos, subpos }) && (pos === "特殊" || (all.length <= 7 && !isUnknown))) {
    const [lemma, reading] = [or(word(4), surface), or(word(5), surface)];
    return { surface, reading, lemma, pos, subpos, ...conjugation(all[2], all[3]) };
  }
  const [lemma, reading] = all.length > 12 ? [word(10), readingFrom(surface, word(9), word(6))] : [word(6), word(7)];
  return morphemeFrom(surface, { levels: all.slice(0, 4), type: all[4], form: all[5], lemma, reading });
}
