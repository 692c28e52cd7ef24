import type { Doc } from "../document/document.ts";
import { PARTS_OF_SPEECH } from "../document/juman.ts";
import { EXOPHORS, roleOf } from "../document/relation.ts";
import { CONJUGATION_FORMS, CONJUGATION_TYPES } from "../formats/conjugation.ts";
import { hiragana } from "../kana.ts";

const KINDS = ["role", "exophor", "pos", "subpos", "conjugationType", "conjugationForm"] as const;
export type LabelKind = (typeof KINDS)[number];

/** The labels that may be typed without a question. Of two spellings of one, the earlier is taken. */
export type LabelSet = Readonly<Record<LabelKind, readonly string[]>>;

export const KYOTO_SCHEME: LabelSet = {
  role: `ガ ヲ ニ ガ２ 判ガ ト デ カラ ヨリ ヘ マデ マデニ 時間 外の関係 ノ ノ？ 修飾 トイウ = =構 =役 トシテ ニツイテ
    ニヨッテ ニオイテ ニタイシテ ニトッテ ニカンシテ ニアワセテ ニムケテ ニクワエテ ニクラベテ ニトモナッテ ニモトヅイテ
    ニナランデ ニツヅイテ ニソッテ ニカワッテ ヲツウジテ ヲフクメテ ヲメグッテ ヲノゾイテ`.split(/\s+/),
  exophor: [...EXOPHORS, "不特定:状況", "前文", "後文", "なし"],
  pos: PARTS_OF_SPEECH.map(({ pos }) => pos),
  subpos: PARTS_OF_SPEECH.map(({ subpos }) => subpos),
  conjugationType: ["*", ...CONJUGATION_TYPES],
  conjugationForm: ["*", ...CONJUGATION_FORMS],
};

/** What an input method gives if its conversion is skipped. */
const READINGS = new Map(
  `じかん:時間 そとのかんけい:外の関係 しゅうしょく:修飾 ちょしゃ:著者 どくしゃ:読者 とくしゅ:特殊 どうし:動詞
  けいようし:形容詞 はんていし:判定詞 じょどうし:助動詞 めいし:名詞 しじし:指示詞 ふくし:副詞 じょし:助詞
  せつぞくし:接続詞 れんたいし:連体詞 かんどうし:感動詞 せっとうじ:接頭辞 せつびじ:接尾辞`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const byKind = (labels: (kind: LabelKind) => Iterable<string>) =>
  Object.fromEntries(KINDS.map((kind) => [kind, [...new Set(labels(kind))]])) as Record<LabelKind, string[]>;

export const uniteLabels = (sets: readonly LabelSet[]): LabelSet => byKind((kind) => sets.flatMap((set) => set[kind]));

export function labelsIn(doc: Doc): LabelSet {
  const phrases = doc.sentences.flatMap((sentence) => sentence.phrases);
  const relations = phrases.flatMap((phrase) => phrase.relations);
  const morphemes = phrases.flatMap((phrase) => phrase.morphemes);
  return byKind((kind) => {
    if (kind === "role") return relations.map(({ label }) => roleOf(label));
    if (kind === "exophor") return relations.flatMap(({ target }) => ("referent" in target ? target.referent : []));
    return morphemes.flatMap((morpheme) => morpheme[kind] ?? []);
  });
}

const folded = (label: string) => hiragana(label.normalize("NFKC"));

/**
 * The set's spelling of a label that was typed in another width or kana: ガ２ for が2. A role may end in ≒, and 不特定
 * in a number. Undefined if the set has no such label.
 */
export function spellingIn(set: LabelSet, kind: LabelKind, typed: string): string | undefined {
  const find = (label: string) => {
    const sought = folded(READINGS.get(folded(label)) ?? label);
    return set[kind].find((known) => folded(known) === sought);
  };
  const ending = kind === "role" ? /≒$/ : kind === "exophor" ? /(?<=^不特定.*)[0-9０-９]+$/ : /$/;
  const stem = find(typed.replace(ending, ""));
  return find(typed) ?? (stem && stem + (ending.exec(typed)?.[0] ?? ""));
}
