import type { Example } from "../../state/try/examples.ts";
import { count, numeral } from "./numbers.ts";

const en = {
  try: {
    title: "Who did it?",
    lead: "Japanese leaves out whatever the reader can supply. Darega puts it back, and shows why.",
    field: "Japanese text",
    placeholder: "日本語の文章を入力してください。",
    tooLong: (limit: number) => `Over ${count(limit, "character")}, so not analysed. Open it as a file under Corpus.`,
    link: "Copy link",
    examples: "Examples",
    fallible:
      "These are the model’s own answers, mistakes included. In web text it finds fewer than half of the omitted arguments.",
    exampleNames: {
      story: "A story",
      paper: "The paper’s example",
      topic: "A shift of topic",
      exophora: "Writer and reader",
      news: "News",
    } satisfies Record<Example, string>,
    empty: "Nothing to analyse yet",
    emptyNote: "Type or paste some Japanese, or choose an example.",
    changes: "Since the last edit",
    changesHint: "Edit the text, say は to が, and see what moves.",
    unchanged: "No answer changed.",
    margins: "Same answer, new margin",
    more: (n: number) => `and ${n} more`,
  },

  commands: {
    edit: "Edit the text",
  },
};

const ja: typeof en = {
  try: {
    title: "誰が？",
    lead: "日本語は、読めば分かる項を省略します。Darega はそれを補い、理由を示します。",
    field: "日本語のテキスト",
    placeholder: "日本語の文章を入力してください。",
    tooLong: (limit) =>
      `${numeral(limit)} 文字を超えたため解析していません。「コーパス」でファイルとして開いてください。`,
    link: "リンクをコピー",
    examples: "例文",
    fallible:
      "モデルの答えを、誤りも含めてそのまま示します。ウェブの文章では、省略された項のうち正しく補えるのは半数未満です。",
    exampleNames: {
      story: "物語",
      paper: "論文の例",
      topic: "主題の交替",
      exophora: "著者と読者",
      news: "報道",
    },
    empty: "解析するテキストがありません",
    emptyNote: "日本語を入力するか、例文を選んでください。",
    changes: "直前の編集による変化",
    changesHint: "「は」を「が」に変えるなどして、何が動くか見てみましょう。",
    unchanged: "答えは変わりませんでした。",
    margins: "答えは同じで、差が変化",
    more: (n) => `ほか ${n} 件`,
  },

  commands: {
    edit: "テキストを編集",
  },
};

export const tryText = { en, ja };
