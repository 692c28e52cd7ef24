import { describeWarning, type Warning } from "../../core/errors.ts";
import { FORMAT_NAMES } from "../../core/formats/detect.ts";
import { count, numeral } from "./numbers.ts";

const en = {
  opening: {
    more: "More ways to open",
    folder: "Open a folder…",
    folderNote: "Or drop files, a folder or an archive anywhere on the page.",
    wac: "Fetch WAC’s dev split",
    wacNote: "100 annotated openings of Wikipedia articles, from GitHub. Kyoto University, CC BY-SA 4.0.",
    wacCredit: "Wikipedia Annotated Corpus, Language Media Processing Lab, Kyoto University, CC BY-SA 4.0",
    summary: "What was read…",
    summaryNote: "Formats, encodings and every warning.",

    listing: "Listing the files…",
    fetching: (done: number, all?: number) => `Fetching WAC from GitHub${all ? `: ${done} of ${all}` : "…"}`,
    notFetched: "WAC could not be fetched.",
    fetchFailure(path: string, status?: number): string {
      if (status === undefined) return "GitHub did not answer. Check the connection.";
      if (status === 429) return "GitHub is limiting requests from this address (429). Wait a few minutes.";
      const answer = status === 404 ? `GitHub has no ${path} (404).` : `GitHub answered ${status} for ${path}.`;
      return `${answer} You can download the repository’s ZIP and open that.`;
    },

    whichPart: (name: string) => `Which part of ${name}?`,
    splitNote: "It came with these id lists. The shipped models were trained on the train splits of KWDLC and WAC.",
    whole: "Everything",

    read: (documents: number, encodings: string) => `Read ${count(documents, "document")} as ${encodings}.`,
    failures: (n: number) => `${count(n, "file")} could not be opened.`,
    passedOver: (n: number) => `Passed over ${count(n, "other file")}.`,
    details: "Details",
    summaryOf: (name: string) => `What was read: ${name}`,
    columns: ["Format", "Encoding", "Files", "Documents"],
    formats: { ...FORMAT_NAMES, tokenized: "words without trees" } as Record<
      keyof typeof FORMAT_NAMES | "tokenized",
      string
    >,
    garbled: "Is the text garbled?",
    whichFile: "File to read again",
    allFiles: "All files",
    readAs: "Read again as",
    readTexts: (n: number) => `Read the ${count(n, "text file")} too`,
    openAgain: "To change how these files are read, open them again.",
    warning: (warning: Warning) => describeWarning(warning, "en"),
    baseForm: (n: number) =>
      `In ${count(n, "document")} the cases are those of the base form, as in the NAIST Text Corpus: in 花子が母に褒められた, ガ is 母.`,
    lists: { failures: "Not opened", warnings: "Warnings", passedOver: "Passed over" },
    warningNote: "These documents are open, and their files are unchanged.",
    passedOverNote: "Of a folder or an archive, the annotated files are read, or else the text files.",
    noWarnings: "No warnings.",

    readDifferently: "This corpus is now read differently from when it was edited.",
    listEdits: "List them",
    strandedEdits: "Edits that no longer fit",

    conventionsDiffer: (n: number) =>
      `In ${count(n, "document")} one side marks cases as written and the other for the base form, so passives and causatives count as errors.`,
  },

  textPreview: {
    always: "Preview plain text",
    alwaysNote: "Shows how a text is cut into documents and sentences before it is stored.",
    title: (name: string) => `How ${name} is cut`,
    aozora: "Set aside ruby and notes",
    aozoraNote: "Aozora Bunko’s 《》 and ［＃］, its legend and its colophon.",
    speakers: "Read labels as speakers",
    speakersNote: "田中： at the start of a line.",
    join: "Join wrapped lines",
    joinNote: "For text from a PDF or a mail. Otherwise a line end ends a sentence.",
    looksWrapped: "Lines seem to break inside sentences. Join them?",
    documentEnd: "A document ends at",
    documentEnds: { "blank-line": "a blank line", heading: "a heading", line: "each line", file: "the file’s end" },
    documentEndNote: "An omitted argument is looked for only within its document.",
    totals: (documents: number, sentences: number) =>
      `${count(documents, "document")}, ${count(sentences, "sentence")}`,
    open: "Open",
    sentences: "Sentences",
    moreSentences: (n: number) => `and ${count(n, "more sentence")}`,
    moreDocuments: (n: number) => `and ${count(n, "more document")}`,
  },
};

const ja: typeof en = {
  opening: {
    more: "ほかの開き方",
    folder: "フォルダを開く…",
    folderNote: "ファイル、フォルダ、アーカイブはページ上にドロップしても開けます。",
    wac: "WAC の dev セットを取得",
    wacNote: "ウィキペディア記事の冒頭 100 件（タグ付き）を GitHub から取得します。京都大学、CC BY-SA 4.0。",
    wacCredit: "Wikipedia Annotated Corpus（京都大学 言語メディア研究室、CC BY-SA 4.0）",
    summary: "読み込み結果…",
    summaryNote: "形式、文字コード、すべての警告を表示します。",

    listing: "ファイルを調べています…",
    fetching: (done, all) => `GitHub から WAC を取得中${all ? `：${done} / ${all}` : "…"}`,
    notFetched: "WAC を取得できませんでした。",
    fetchFailure(path, status) {
      if (status === undefined) return "GitHub から応答がありません。接続を確認してください。";
      if (status === 429) return "GitHub がアクセスを制限しています（429）。数分待ってからやり直してください。";
      const answer =
        status === 404 ? `GitHub に ${path} がありません（404）。` : `${path} への応答は ${status} でした。`;
      return `${answer}リポジトリの ZIP をダウンロードして開くこともできます。`;
    },

    whichPart: (name) => `${name} のどの部分を開きますか`,
    splitNote: "次の ID リストが付属しています。同梱のモデルは KWDLC と WAC の train で学習しています。",
    whole: "すべて",

    read: (documents, encodings) => `${numeral(documents)} 文書を ${encodings} として読み込みました。`,
    failures: (n) => `${numeral(n)} 個のファイルを開けませんでした。`,
    passedOver: (n) => `ほかの ${numeral(n)} 個のファイルは対象外です。`,
    details: "詳細",
    summaryOf: (name) => `読み込み結果：${name}`,
    columns: ["形式", "文字コード", "ファイル数", "文書数"],
    formats: {
      ...FORMAT_NAMES,
      naist: "NAIST テキストコーパス",
      text: "プレーンテキスト",
      tokenized: "形態素解析結果",
    },
    garbled: "文字化けしている場合：",
    whichFile: "読み直すファイル",
    allFiles: "すべてのファイル",
    readAs: "文字コードを指定して読み直す",
    readTexts: (n) => `テキストファイル ${numeral(n)} 個も読み込む`,
    openAgain: "読み込み方を変えるには、同じファイルをもう一度開いてください。",
    warning: (warning) => describeWarning(warning, "ja"),
    baseForm: (n) =>
      `${numeral(n)} 文書の格は、NAIST テキストコーパスと同じく述語の原形に対するものです（「花子が母に褒められた」のガ格は「母」）。`,
    lists: { failures: "開けなかったファイル", warnings: "警告", passedOver: "対象外のファイル" },
    warningNote: "これらの文書も開いています。ファイルは書き換えていません。",
    passedOverNote: "フォルダやアーカイブでは、タグ付きファイルがあればそれを、なければテキストファイルを読みます。",
    noWarnings: "警告はありません。",

    readDifferently: "このコーパスの読み込み結果が、編集したときと変わっています。",
    listEdits: "一覧を見る",
    strandedEdits: "適用できなくなった編集",

    conventionsDiffer: (n) =>
      `${numeral(n)} 文書で格の基準（出現形か原形か）が食い違っているため、受身や使役が誤りに数えられます。`,
  },

  textPreview: {
    always: "テキストの区切りを確認する",
    alwaysNote: "保存する前に、文書と文の区切り方を表示します。",
    title: (name) => `${name} の区切り方`,
    aozora: "ルビと注記を除く",
    aozoraNote: "青空文庫の《》と［＃］、凡例、奥付を読み飛ばします。",
    speakers: "行頭の名前を話者として読む",
    speakersNote: "「田中：」のような行頭のラベルです。",
    join: "折り返された行をつなぐ",
    joinNote: "PDF やメールのテキスト向けです。つながない場合は行末で文が終わります。",
    looksWrapped: "文の途中で改行されているようです。行をつなぎますか。",
    documentEnd: "文書の区切り",
    documentEnds: { "blank-line": "空行", heading: "見出し", line: "行ごと", file: "ファイルごと" },
    documentEndNote: "省略された項は、同じ文書の中からだけ探します。",
    totals: (documents, sentences) => `${numeral(documents)} 文書、${numeral(sentences)} 文`,
    open: "開く",
    sentences: "文の一覧",
    moreSentences: (n) => `ほか ${numeral(n)} 文`,
    moreDocuments: (n) => `ほか ${numeral(n)} 文書`,
  },
};

export const openingText = { en, ja };
