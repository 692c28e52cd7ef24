import { count, numeral } from "./numbers.ts";
import { shellText } from "./shell.ts";

const en = {
  try: {
    title: "Who did it?",
    lead: "Japanese often leaves out subjects and objects. Darega works them out and puts them back.",
    field: "Japanese text",
    fieldHint: "Type your own, or change は to が and see what moves.",
    placeholder: "日本語の文章を入力してください。",
    tooLong: (limit: number) => `Over ${count(limit, "character")}, so not analysed. Open it as a file under Corpus.`,
    link: "Copy link",
    restored: "With the missing words put back",
    legend: {
      model: "left out of the text, supplied by the model",
      unsure: "unsure, with its second choice",
      corrected: "your correction",
      mistaken: "a mistake of the model",
    },
    outside: "Or outside the text:",
    noneOmitted: "The model finds nothing left out.",
    exophors: {
      ...shellText.en.exophors,
      著者: "“I”, the writer",
      読者: "“you”, the reader",
    } as typeof shellText.en.exophors,
    arrow: "Click any φ. The arrow shows what it stands for.",
    shouldBe: (name: string) => `should be ${name}`,
    or: "or",
    copied: "【】: corrected by the user. （）: supplied by the model.",
    keep: "Keep for annotating",
    details: "How the model decided",
    detailsNote: "In full, for specialists: the parse tree, each stage, every feature, and the salience list",
    stale: "Not analysed",
    empty: "Nothing to analyse yet",
    emptyNote: "Type or paste some Japanese, or choose an example.",
    changes: "Since the last edit",
    unchanged: "No answer changed.",
    margins: "Same answer, new margin",
    more: (n: number) => `and ${n} more`,
  },

  corrected: {
    role: "YOURS",
    beaten: "beat yours",
    statements: {
      correct: "Same as yours.",
      needsNothing: (winner: string) => `You left it empty, but “none” lost to ${winner}.`,
      goldIs: (name: string) => ` Your answer is ${name}.`,
      corefers: (name: string, yours: string) => ` ${name} corefers with your ${yours}.`,
    },
  },

  commands: {
    details: "Show or hide how the model decided",
    edit: "Edit the text",
  },
};

const ja: typeof en = {
  try: {
    title: "誰が？",
    lead: "日本語では「誰が」「何を」がよく省略されます。Darega は省略された語を推定して補います。",
    field: "日本語のテキスト",
    fieldHint: "自由に入力できます。「は」を「が」に変えてみましょう。",
    placeholder: "日本語の文章を入力してください。",
    tooLong: (limit) =>
      `${numeral(limit)} 文字を超えたため解析していません。「コーパス」でファイルとして開いてください。`,
    link: "リンクをコピー",
    restored: "省略された語を補った文章",
    legend: {
      model: "省略された語（モデルが補完）",
      unsure: "自信なし（第二候補つき）",
      corrected: "あなたの修正",
      mistaken: "モデルの誤り",
    },
    outside: "文章の外の候補：",
    noneOmitted: "モデルは省略を見つけませんでした。",
    exophors: { 著者: "書き手の私", 読者: "読み手のあなた", "不特定:人": "誰か", "不特定:物": "何か" },
    arrow: "φ（省略の印）をクリックすると、指すものを矢印で示します。",
    shouldBe: (name) => `正しくは ${name}`,
    or: "または",
    copied: "【】は利用者による修正、（）はモデルによる補完。",
    keep: "アノテーション用に残す",
    details: "判定の過程",
    detailsNote: "専門家向けの詳細：係り受け木、各段階の対戦、素性の寄与、顕現性リスト",
    stale: "解析していません",
    empty: "解析するテキストがありません",
    emptyNote: "日本語を入力するか、例文を選んでください。",
    changes: "直前の編集による変化",
    unchanged: "答えは変わりませんでした。",
    margins: "答えは同じで、差が変化",
    more: (n) => `ほか ${n} 件`,
  },

  corrected: {
    role: "修正",
    beaten: "修正を破る",
    statements: {
      correct: "あなたの答えと一致。",
      needsNothing: (winner) => `あなたの答えは項なしですが、「${winner}」に敗れました。`,
      goldIs: (name) => `あなたの答えは「${name}」です。`,
      corefers: (name, yours) => `「${name}」はあなたの答え「${yours}」と共参照です。`,
    },
  },

  commands: {
    details: "判定の過程の表示・非表示",
    edit: "テキストを編集",
  },
};

export const tryText = { en, ja };
