import { documentText } from "../../core/document/document.ts";
import type { Exophor } from "../../core/document/relation.ts";
import { slotKey } from "../../core/inspection/overlay.ts";
import { type Passage, readLabel, readPassages } from "../../core/passages/markup.ts";
import type { DocumentIndex } from "../document/document-index.ts";
import { placeAnswers, type WrittenAnswer, writeAnswers } from "./written-answers.ts";

/** Minimal pairs, each with our answers for the slots that it is about. No model may be trained on them, or tuned to them. */
const MARKED_UP = {
  story: ["[花子|A]は駅前の本屋で[小説|B]を買った。帰りの電車で[読んだ|ガA ヲB]。翌日、友達に[貸した|ガA ヲB]。"],
  topic: [
    "[美咲|A]は港で漁師と別れた。美咲はひどく疲れていた。まっすぐ宿に[戻った|ガA]。",
    "美咲は港で[漁師|A]と別れた。漁師はひどく疲れていた。まっすぐ宿に[戻った|ガA]。",
  ],
  waGa: [
    "弟子は戸口で待っていた。[親方|A]は羽織を脱ぐと、壁の釘に[掛けた|ガA]。",
    "[弟子|A]は戸口で待っていた。親方が羽織を脱ぐと、壁の釘に[掛けた|ガA]。",
  ],
  giving: [
    "今朝、管理人と立ち話をした。玄関で干し柿を[あげた|ガ著者]。",
    "今朝、[管理人|A]と立ち話をした。玄関で干し柿を[くれた|ガA]。",
    "今朝、管理人と立ち話をした。玄関で干し柿を[もらった|ガ著者]。",
  ],
  honorifics: [
    "先日、[恩師|A]と蕎麦屋に入りました。名物の鴨南蛮を[召し上がりました|ガA]。",
    "先日、恩師と蕎麦屋に入りました。名物の鴨南蛮を[いただきました|ガ著者]。",
  ],
  voice: [
    "[新人|A]が監督との約束を破った。罰として河原を[走った|ガA]。",
    "新人が[監督|A]との約束を破った。罰として河原を[走らせた|ガA]。",
    "[新人|A]が監督との約束を破った。罰として河原を[走らされた|ガA]。",
  ],
  control: ["[船長|A]は航海士に、甲板に[残る|ガA]と約束した。", "船長は[航海士|A]に、甲板に[残る|ガA]よう命じた。"],
  relative: ["[記者|A]は、先月[取材した|ガA]力士に花を贈った。", "記者は、先月[優勝した|ガA][力士|A]に花を贈った。"],
  exophora: ["土曜の餅つきには必ず[参加します|ガ著者]。", "土曜の餅つきには必ず[参加してください|ガ読者]。"],
  paper: ["警察は[花子|A]を逮捕した。私は[自首した|ガA]と聞いた。"],
};

export type Phenomenon = keyof typeof MARKED_UP;
export const PHENOMENA = Object.keys(MARKED_UP) as Phenomenon[];

export interface Example {
  readonly phenomenon: Phenomenon;
  readonly text: string;
  readonly answers: readonly WrittenAnswer[];
}

function exampleOf(phenomenon: Phenomenon, { text, marks }: Passage): Example {
  function answerOf(filler: string) {
    const mention = marks.find(({ label }) => label === filler);
    // A compound's last phrase is its head.
    return mention ? mention.end - 1 : (filler as Exophor);
  }
  const answers = marks.flatMap(({ start, label }) =>
    [...readLabel(label).slots].map(([name, [filler]]) => ({ at: start, case: name, answer: answerOf(filler) })),
  );
  return { phenomenon, text, answers };
}

export const EXAMPLES = PHENOMENA.flatMap((phenomenon) =>
  readPassages(phenomenon, MARKED_UP[phenomenon].join("\n")).map((passage) => exampleOf(phenomenon, passage)),
);

export const examplesOf = (phenomenon: Phenomenon) => EXAMPLES.filter((example) => example.phenomenon === phenomenon);

/** The text of the Try screen. */
export const textOf = (route: { readonly text?: string }) => route.text ?? EXAMPLES[0].text;

export const exampleFor = (text: string) => EXAMPLES.find((example) => example.text === text);

/** Our answers by `slotKey`. There are none unless the document is one of the examples. */
export function ourAnswersIn(docIndex: DocumentIndex) {
  const { answers = [] } = exampleFor(documentText(docIndex.overlay.document)) ?? {};
  return new Map(placeAnswers(docIndex, writeAnswers(answers)).map((slot) => [slotKey(slot), slot.answer]));
}
