import type { Language } from "../../state/app/preferences.ts";

const en = {
  language: "en" as Language,
  none: "“none”",
  roles: { gold: "GOLD", model: "MODEL", agreed: "BOTH" },
  exophors: { 著者: "writer", 読者: "reader", "不特定:人": "someone", "不特定:物": "something" } as Partial<
    Record<string, string>
  >,
  outcomes: { correct: "correct", wrong: "wrong", missed: "missed", spurious: "spurious", excused: "not counted" },
  close: "Close",
  retry: "Try again",
  cancel: "Cancel",
  copy: { copied: "Copied", refused: "Not allowed" },
  save: {
    menu: "Save",
    text: "Save as a picture",
    tree: "Save the tree",
    bracket: "Save the bracket",
    svg: "SVG, for a paper",
    png: "PNG, for a slide",
  },

  shell: {
    screens: { try: "Try", corpus: "Corpus", errors: "Errors", review: "Review", models: "Models", credits: "Credits" },
    model: "Model:",
    models: {
      default: "One scorer over all candidates and the exophors. Gives probabilities.",
      paper: "An SVM for each stage, as in Hayashibe et al. (2011). No exophors.",
      neural: "A pretrained encoder beside the linear scorer. The most accurate, and a large download.",
    },
    parse: "Trees:",
    parses: { file: "from the file", own: "parsed here" },
    parseNotes: {
      file: "Analyse the file’s own phrases and dependencies.",
      own: "Darega finds the phrases and dependencies from the text alone.",
    },
    otherLanguage: "日本語",
    theme: "Theme",
    themes: { system: "Follow the system", light: "Light", dark: "Dark" },
    privacy: "Your text never leaves this browser",
    offline: { stored: "Works offline", outdated: "Close every Darega tab to get the new version" },
    crashed: "Something went wrong in this view",
    broken: "The analyzer could not start",
    brokenNote: "Its script did not load, or this browser does not support module workers.",
    reload: "Reload the page",
  },

  loading: {
    title: "Loading the analyzer",
    note: "It runs in your browser, so the first visit fetches about 18 MB, and 100 MB more for the neural model. After that it works offline.",
    parts: { dictionary: "Dictionary", models: "Parser and models", counts: "Noun counts", encoder: "Encoder" },
    preparing: "Unpacking the dictionary and models…",
    failed: "The analyzer could not be loaded",
    analysing: "Analysing…",
    refused: "This text could not be analysed",
  },

  help: {
    keys: "Keys",
    terms: "Terms",
    glossary: {
      slot: ["Slot", "One case of one predicate: ガ (subject), ヲ (object), ニ (goal) or ガ２ (outer subject)."],
      zero: ["φ", "A zero pronoun: an argument with no dependency to its predicate. ↑2 is two sentences back."],
      phrase: ["Base phrase", "One content word with its function words. One or more make up a bunsetsu."],
      INTRA_D: ["INTRA_D", "Linked to the predicate by a dependency, in either direction."],
      INTRA_Z: ["INTRA_Z", "Elsewhere in the predicate’s sentence."],
      INTER: ["INTER", "In an earlier sentence."],
      EXO: ["EXO", "An exophor. In a score table, “zero” is INTRA_Z, INTER and EXO together."],
      OUTSIDE: [
        "EXO",
        "No argument, or an exophor: 著者 (writer), 読者 (reader), 不特定:人 (someone), 不特定:物 (something).",
      ],
      tournament: ["Tournament", "The candidates of one type meet in pairs, and the last one left is its finalist."],
      stages: [
        "(a) (b) (c)",
        "INTRA_D’s finalist meets INTRA_Z’s; the winner meets INTER’s; the survivor meets EXO’s.",
      ],
      margin: ["Margin", "How clearly a match was won. It is the sum of the terms, each one feature’s weight."],
      confidence: ["Confidence", "The probability that the model gives its answer, over all mentions of that entity."],
      history: ["History", "The arguments already found in the document, which a second pass consults."],
      pmi: ["PMI", "How much more often than chance two things occur together, in bits."],
      salience: ["Salience list", "The latest nouns marked は, が, に and を, in that order of prominence."],
      position: [
        "Position",
        "A predicate and a case, such as 逮捕する:ヲ. Two are similar if they take the same nouns.",
      ],
      chain: ["Chain", "Phrases that refer to one entity. Any mention of gold’s entity is a correct answer."],
      occurrence: ["① ②", "Which occurrence of a word is meant, if the text has it more than once."],
      errors: ["✕ − +", "Wrong (another answer), missed (no answer) and spurious (gold needs none)."],
      links: ["P I A", "Coordination, partial coordination and apposition. Other dependencies are unmarked."],
      modes: [
        "AND OR ？ ≒",
        "Both fillers; either; each reading is acceptable; not quite identical. なし marks a slot optional.",
      ],
    },
  },

  commands: {
    model: "Switch the model",
    parse: "Trees from the file, or parsed here",
    open: "Open files",
    help: "Keys and terms",
  },
};

const ja: typeof en = {
  language: "ja",
  none: "項なし",
  roles: { gold: "正解", model: "モデル", agreed: "一致" },
  exophors: {},
  outcomes: { correct: "正答", wrong: "誤答", missed: "見落とし", spurious: "過剰", excused: "採点対象外" },
  close: "閉じる",
  retry: "再試行",
  cancel: "中止",
  copy: { copied: "コピーしました", refused: "コピーできません" },
  save: {
    menu: "保存",
    text: "画像として保存",
    tree: "係り受け木を保存",
    bracket: "対戦表を保存",
    svg: "SVG（論文向け）",
    png: "PNG（スライド向け）",
  },

  shell: {
    screens: {
      try: "試す",
      corpus: "コーパス",
      errors: "誤り分析",
      review: "見直し",
      models: "モデル",
      credits: "クレジット",
    },
    model: "モデル：",
    models: {
      default: "全候補と外界照応を一つのスコアで比べます。確率も出ます。",
      paper: "林部ら (2011) のとおり段階ごとの SVM を使います。外界照応は扱いません。",
      neural: "事前学習済みエンコーダと線形スコアを併用します。最も正確ですが、ダウンロードが大きくなります。",
    },
    parse: "係り受け：",
    parses: { file: "ファイルのまま", own: "自動解析" },
    parseNotes: { file: "ファイルの基本句と係り受けを使います。", own: "テキストだけから解析します。" },
    otherLanguage: "English",
    theme: "配色",
    themes: { system: "システムに合わせる", light: "ライト", dark: "ダーク" },
    privacy: "テキストがブラウザの外に送られることはありません",
    offline: { stored: "オフラインで使えます", outdated: "Darega のタブをすべて閉じると新しい版になります" },
    crashed: "この画面で問題が起きました",
    broken: "解析器を起動できませんでした",
    brokenNote: "スクリプトを読み込めなかったか、ブラウザがモジュールワーカーに対応していません。",
    reload: "ページを再読み込み",
  },

  loading: {
    title: "解析器を読み込んでいます",
    note: "ブラウザ内で動くため、初回は約 18 MB、neural にはさらに約 100 MB を取得します。その後はオフラインでも使えます。",
    parts: { dictionary: "辞書", models: "構文解析器とモデル", counts: "名詞の頻度表", encoder: "エンコーダ" },
    preparing: "辞書とモデルを展開しています…",
    failed: "解析器を読み込めませんでした",
    analysing: "解析しています…",
    refused: "このテキストは解析できませんでした",
  },

  help: {
    keys: "キー",
    terms: "用語",
    glossary: {
      slot: ["スロット", "ある述語の一つの格。ガ、ヲ、ニ、ガ２（二重主語構文の外側のガ格）があります。"],
      zero: ["φ", "ゼロ代名詞。述語と係り受け関係にない項です。↑2 は 2 文前を表します。"],
      phrase: ["基本句", "自立語一つとその付属語。一つ以上集まって文節になります。"],
      INTRA_D: ["INTRA_D", "述語と直接の係り受け関係にある項（向きは問いません）。"],
      INTRA_Z: ["INTRA_Z", "同じ文のそれ以外の位置にある項。"],
      INTER: ["INTER", "先行する文にある項。"],
      EXO: ["EXO", "外界照応。スコア表の「ゼロ照応」は INTRA_Z、INTER、EXO の合計です。"],
      OUTSIDE: ["EXO", "項なし、または外界照応（著者、読者、不特定:人、不特定:物）。"],
      tournament: ["予選", "同じ種類の候補どうしのトーナメント。勝ち残った候補が代表になります。"],
      stages: ["(a) (b) (c)", "INTRA_D と INTRA_Z の代表が戦い、勝者が INTER の代表と、最後に EXO の代表と戦います。"],
      margin: ["差", "対戦の勝ち幅。各素性の重みの合計です。"],
      confidence: ["確信度", "モデルが答えに与える確率。共参照する句の分を合計します。"],
      history: ["履歴", "文書内ですでに求めた項。2 回目の解析で参照します。"],
      pmi: ["PMI", "自己相互情報量。二つのものが偶然よりどれだけ多く共起するかをビットで表します。"],
      salience: ["顕現性リスト", "「は」「が」「に」「を」が付いた直近の名詞。この順に顕現性が高いとみなします。"],
      position: ["項位置", "「逮捕する:ヲ」のような述語と格の組。同じ名詞を取るものほど類似します。"],
      chain: ["共参照", "同じ対象を指す句の連鎖。正解と共参照する句はどれも正答です。"],
      occurrence: ["① ②", "同じ語が何度も現れるとき、何番目のものかを示します。"],
      errors: ["✕ − +", "誤答（別の答え）、見落とし（答えなし）、過剰（正解は項なし）。"],
      links: ["P I A", "並列、部分並列、同格。通常の係り受けには印を付けません。"],
      modes: [
        "AND OR ？ ≒",
        "両方、いずれか、どの解釈も可、同一ではないが近い。「なし」は、項がないという解釈も可能なことを示します。",
      ],
    },
  },

  commands: {
    model: "モデルの切り替え",
    parse: "ファイルの係り受けと自動解析の切り替え",
    open: "ファイルを開く",
    help: "キーと用語",
  },
};

export const shellText = { en, ja };
