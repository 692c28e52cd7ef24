import { count, numeral } from "./numbers.ts";

const en = {
  corpus: {
    sample: "Sample corpus",
    sampleNote: "Model-written and model-labelled. It shows the screens, and is no measure of the analyzer.",
    open: "Open files…",
    openNote: "KNP, NAIST, CaboCha, CoNLL-U or plain text, also as .gz, .zip or .tar.gz",
    opening: (file: string, documents: number) => `Reading ${file}: ${count(documents, "document")}`,
    failed: "This file could not be opened.",
    sampleFailed: "The sample corpus could not be loaded",
    sampleLoading: "Loading the sample corpus…",
    notOpen: (file: string) => `${file} is not open`,
    notOpenNote: "This browser has no corpus of that name. Open its files to follow this link.",
    noSuchDocument: (id: string) => `This corpus has no document ${id}`,
    empty: "This document has no text",
    list: "Documents",
    search: "Search text or id",
    noMatch: "No document matches.",
    documents: (n: number) => count(n, "document"),
    errors: (n: number) => (n === 0 ? "no errors" : count(n, "error")),
    notAnalysed: "not analysed",
    warnings: (n: number) => count(n, "warning"),
    moreWarnings: (n: number) => `${count(n, "more warning")} can be seen with their documents.`,
    noGold: "No gold labels, so nothing is scored.",
    progress: (done: number, all: number) => `Analysed ${numeral(done)} of ${numeral(all)}`,
    stop: "Stop",
    resume: "Resume",
    score: (documents: number, model: string, trees: string) =>
      `All slots of ${count(documents, "document")}. Model: ${model}. Trees: ${trees}.`,
    trainedOn: (n: number) => `The model was trained on ${numeral(n)} of them, so this is too high.`,
    refused: (n: number) => `${count(n, "document")} could not be analysed, and went unscored.`,
  },

  commands: {
    error: "Next, previous error",
    document: "Next, previous document",
    search: "Search the documents",
  },
};

const ja: typeof en = {
  corpus: {
    sample: "サンプルコーパス",
    sampleNote: "文章もラベルも言語モデルが作成したものです。画面の紹介用で、精度の目安にはなりません。",
    open: "ファイルを開く…",
    openNote: "KNP、NAIST、CaboCha、CoNLL-U 形式またはテキスト（.gz、.zip、.tar.gz も可）",
    opening: (file, documents) => `${file} を読み込み中：${numeral(documents)} 文書`,
    failed: "ファイルを開けませんでした。",
    sampleFailed: "サンプルコーパスを読み込めませんでした",
    sampleLoading: "サンプルコーパスを読み込んでいます…",
    notOpen: (file) => `${file} は開かれていません`,
    notOpenNote: "このブラウザには同名のコーパスがありません。このリンクをたどるにはファイルを開いてください。",
    noSuchDocument: (id) => `このコーパスに文書 ${id} はありません`,
    empty: "この文書にはテキストがありません",
    list: "文書一覧",
    search: "本文か ID で検索",
    noMatch: "該当する文書はありません。",
    documents: (n) => `${numeral(n)} 文書`,
    errors: (n) => (n === 0 ? "誤りなし" : `誤り ${numeral(n)} 件`),
    notAnalysed: "解析不可",
    warnings: (n) => `警告 ${numeral(n)} 件`,
    moreWarnings: (n) => `残りの ${numeral(n)} 件は各文書で確認できます。`,
    noGold: "正解ラベルがないため採点しません。",
    progress: (done, all) => `${numeral(all)} 文書中 ${numeral(done)} 文書を解析`,
    stop: "停止",
    resume: "再開",
    score: (documents, model, trees) =>
      `${numeral(documents)} 文書の全スロット。モデル：${model}。係り受け：${trees}。`,
    trainedOn: (n) => `うち ${numeral(n)} 文書はモデルの学習データなので、この値は高すぎます。`,
    refused: (n) => `${numeral(n)} 文書は解析できず、採点していません。`,
  },

  commands: {
    error: "次・前の誤り",
    document: "次・前の文書",
    search: "文書を検索",
  },
};

export const corpusText = { en, ja };
