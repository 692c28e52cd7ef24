import type { Parse, ParsedPhrase } from "../../../syntax/parse.ts";
import { type AttributeTable, either, type Saying } from "./attribute.ts";
import type { InDocument } from "./predicate.ts";

const RESPECTFUL = /^(なさる|いらっしゃる|おっしゃる|くださる|下さる|召し上がる|ご覧|御覧)/;
const HUMBLE = /^(いたす|致す|おる|申す|申し上げる|伺う|参る|まいる|存じる|いただく|頂く|拝見|承る|差し上げる)/;

const uses = ({ lemma, auxiliaries }: ParsedPhrase, words: RegExp) =>
  words.test(lemma) || auxiliaries.some((word) => words.test(word));

const isPolite = ({ auxiliaries }: ParsedPhrase) => auxiliaries.includes("ます") || auxiliaries.includes("です");

function honorificOf(phrase: ParsedPhrase): string {
  if (uses(phrase, RESPECTFUL)) return "respectful";
  if (uses(phrase, HUMBLE)) return "humble";
  if (/^[おご御]$/.test(phrase.prefix)) return "prefixed";
  return isPolite(phrase) ? "polite" : "plain";
}

function moodOf({ auxiliaries, ending, punctuation }: ParsedPhrase): string {
  if (ending.startsWith("命令") || auxiliaries.some((word) => /^(くださる|下さる|ほしい|欲しい)$/.test(word)))
    return "request";
  if (ending === "か" || punctuation === "？") return "question";
  if (auxiliaries.includes("たい")) return "wish";
  if (auxiliaries.includes("う")) return "intent";
  return auxiliaries.includes("た") ? "past" : "plain";
}

const MOODS = {
  request: ["a request", "依頼"],
  question: ["a question", "疑問"],
  wish: ["a wish", "願望"],
  intent: ["an intent or a guess", "意志・推量"],
  past: ["in the past tense", "過去形"],
  plain: ["unmarked for mood and tense", "ムードや時制の標識がない形"],
};

const moodSayings = (en: string, ja: string) =>
  Object.fromEntries(
    Object.entries(MOODS).map(([mood, names]) => [mood, [`${en} is ${names[0]}`, `${ja}は${names[1]}`] as const]),
  );

/** Cues to who is writing to whom. Each can be read from a single phrase. */
const SIGNS: readonly (readonly [...Saying, shows: (phrase: ParsedPhrase) => boolean])[] = [
  [
    "a word like 私 or 今日",
    "「私・今日」などの語",
    ({ lemma }) => /^(私|わたし|僕|ぼく|俺|うち|我が家|今日|昨日|先日|今回|最近|思う)$/.test(lemma),
  ],
  [
    "a deferential word",
    "敬語や接客の語",
    (phrase) =>
      uses(phrase, RESPECTFUL) ||
      uses(phrase, HUMBLE) ||
      phrase.prefix === "当" ||
      /^(当社|弊社|当店|当院|当|お客様|客)$/.test(phrase.lemma),
  ],
  [
    "a chatty ending",
    "会話調の文末",
    ({ head, ending, punctuation }) =>
      !head && (/^(ね|よ|な|かな|〜けど|〜が|わ)$/.test(ending) || /[！？…・♪]/.test(punctuation)),
  ],
  ["です or ます", "「です・ます」", (phrase) => !phrase.head && isPolite(phrase)],
  [
    "ました or でした",
    "「ました・でした」",
    (phrase) => !phrase.head && isPolite(phrase) && phrase.auxiliaries.includes("た"),
  ],
];

/** For each sentence, a bit for each of `SIGNS` that shows within two sentences of it. */
export function readRegisters({ sentences }: Parse): number[] {
  const own = sentences.map(({ phrases }) =>
    SIGNS.reduce((bits, [, , shows], i) => bits | (Number(phrases.some(shows)) << i), 0),
  );
  return own.map((_, i) => own.slice(Math.max(i - 2, 0), i + 3).reduce((bits, more) => bits | more));
}

const REGISTERS = Array.from({ length: 2 ** SIGNS.length }, (_, bits): Saying => {
  const signs = SIGNS.filter((_, i) => bits & (1 << i));
  return [
    `the sentences nearby have ${signs.map(([en]) => en).join(" and ") || "none of the words that the model takes for personal or polite"}`,
    signs.length > 0
      ? `近くの文に${signs.map(([, ja]) => ja).join("と")}がある`
      : "近くの文に、モデルが私的・丁寧とみなす語がない",
  ];
});

/** What tells 著者, 読者 and 不特定:人 apart. These are attributes of the predicate. */
export const STYLE: AttributeTable<InDocument> = {
  honorific: {
    group: "style",
    read: ({ phrase }) => honorificOf(phrase),
    says: {
      respectful: ["{p} is respectful", "{p}は尊敬語"],
      humble: ["{p} is humble", "{p}は謙譲語"],
      prefixed: ["{p} has お or ご", "{p}に「お・ご」が付く"],
      polite: ["{p} is polite", "{p}は丁寧体"],
      plain: ["{p} has no honorific that the model knows", "{p}にモデルの知る敬語がない"],
    },
  },
  mood: { group: "style", read: ({ phrase }) => moodOf(phrase), says: moodSayings("{p}", "{p}") },
  sentenceMood: {
    group: "style",
    read: ({ phrase }) => moodOf(phrase.sentence.phrases.at(-1) ?? phrase),
    says: moodSayings("the sentence", "文"),
  },
  isPolite: {
    group: "style",
    read: ({ phrase, parse }) =>
      parse.sentences
        .slice(Math.max(phrase.sentence.index - 2, 0), phrase.sentence.index + 1)
        .some(({ phrases }) => phrases.slice(-1).some(isPolite)),
    says: either(
      ["this sentence or one of the two before ends in です or ます", "この文か直前の2文に敬体がある"],
      ["neither this sentence nor the two before end in です or ます", "この文と直前の2文に敬体がない"],
    ),
  },
  register: { group: "style", read: ({ register }) => register, says: Object.fromEntries(REGISTERS.entries()) },
  definesTerm: {
    group: "style",
    read: ({ parse }) =>
      parse.sentences[1]?.parenthesis !== undefined ||
      parse.phrases
        .slice(0, 5)
        .some(({ particle, ending, punctuation }) => particle === "とは" || (ending === "は" && punctuation === "、")),
    says: either(
      [
        "the text opens as a definition does, with 「とは」, 「は、」 or a parenthesis",
        "文章の冒頭に、定義文のような「とは」「は、」か括弧がある",
      ],
      [
        "the text’s opening has no 「とは」, 「は、」 or parenthesis, as a definition would",
        "文章の冒頭に、定義文のような「とは」「は、」や括弧がない",
      ],
    ),
  },
};
