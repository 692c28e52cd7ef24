import { count, numeral } from "./numbers.ts";

const en = {
  runs: {
    run: "Run",
    against: "Compare with",
    nothing: "nothing",
    modelRun: (model: string, parse: string): string => `${model}, ${parse === "own" ? "from text" : "gold trees"}`,
    import: "Another system’s file…",
    importNote: "KNP, JSON, or a table: document, predicate_start, case, argument_start",
    importing: (file: string) => `Reading ${file}…`,
    failed: "The run was not imported.",
    manage: "Rename or delete imported runs…",
    imported: "Imported runs",
    importedNote: "They are stored with this corpus, and are in its backups.",
    nameOf: (run: string) => `Name of ${run}`,
    delete: "Delete",
    confirmDelete: "Delete for good",
    missing: (name: string) =>
      `This corpus has no run ${name}. It has been deleted or renamed, or was never imported here.`,
    modelDeleted: "A model that this address names has been deleted, or is in another browser.",
    score: (documents: number, run: string) => `on ${count(documents, "document")}, for ${run}`,
    whole:
      "These are the answers of the model that was trained on every document. Select another slot for the held-out ones.",
    joined: (predicate: string, phrase: string) =>
      `Our parse made ${predicate} part of ${phrase}, whose answers are scored for that phrase’s last word.`,
    other: "OTHER",
    sides: "Answers",
    noTrace: "An imported run has answers, but no explanations.",
    outcomes: {
      correct: "Correct.",
      wrong: "Wrong.",
      missed: "Missed.",
      spurious: "Spurious.",
      excused: "Not counted.",
    },
    unplaced: (n: number) => `${count(n, "row")} not scored`,
    unplacedNote: (listed: number, all: number): string =>
      `Offsets count code points in the document’s text, without line ends.${listed < all ? ` These are the first ${numeral(listed)}.` : ""}`,
  },
};

const ja: typeof en = {
  runs: {
    run: "解析結果",
    against: "比較対象",
    nothing: "なし",
    modelRun: (model, parse) => `${model}（${parse === "own" ? "自動解析" : "正解の係り受け"}）`,
    import: "他のシステムのファイル…",
    importNote: "KNP、JSON、または表（document, predicate_start, case, argument_start）",
    importing: (file) => `${file} を読み込んでいます…`,
    failed: "解析結果を読み込めませんでした。",
    manage: "読み込んだ解析結果の名前変更と削除…",
    imported: "読み込んだ解析結果",
    importedNote: "このコーパスと一緒に保存され、バックアップにも入ります。",
    nameOf: (run) => `${run} の名前`,
    delete: "削除",
    confirmDelete: "完全に削除",
    missing: (name) =>
      `解析結果 ${name} はこのコーパスにありません。削除か名前変更されたか、ここでは読み込まれていません。`,
    modelDeleted: "このアドレスが指すモデルは削除されたか、別のブラウザにあります。",
    score: (documents, run) => `${numeral(documents)} 文書、${run}`,
    whole: "全文書で学習したモデルの答えです。別のスロットを選ぶと、この文書を除いて学習したモデルの答えに戻ります。",
    joined: (predicate, phrase) =>
      `自動解析は「${predicate}」を「${phrase}」の一部とし、その答えは句の最後の語のものとして採点されます。`,
    other: "比較対象",
    sides: "答えの比較",
    noTrace: "読み込んだ解析結果には、答えの根拠がありません。",
    outcomes: { correct: "正答。", wrong: "誤答。", missed: "見落とし。", spurious: "過剰。", excused: "採点対象外。" },
    unplaced: (n) => `採点されない行 ${numeral(n)} 件`,
    unplacedNote: (listed, all) =>
      `位置は、改行を除いた本文のコードポイント数で数えます。${listed < all ? `最初の ${numeral(listed)} 件を示します。` : ""}`,
  },
};

export const runsText = { en, ja };
