import { FOLDS, LEAST_ARGUMENTS, type Size } from "../../core/experiment/size.ts";
import { count, numeral } from "./numbers.ts";

const en = {
  models: {
    panel: "Part of this screen",
    panels: { train: "Train", table: "The paper’s table", weights: "Weights", positions: "Argument positions" },
    size: (size: Size) => `${count(size.documents, "document")}, ${count(size.arguments, "argument")}`,
    shortfalls: {
      "no arguments": (_: Size): string =>
        "This corpus has no ガ, ヲ or ニ arguments to learn from. Annotate it on the Corpus screen, or open an annotated one.",
      "few arguments": (size: Size) =>
        `Training from nothing needs ${LEAST_ARGUMENTS} arguments or more, and this corpus has ${size.arguments}. Annotate more, or train onward from default.`,
      "few documents": (size: Size) =>
        `Cross-validation and the learning curve hold documents out, so they need ${FOLDS} or more. This corpus has ${size.documents}.`,
    },
    history: "History",
    histories: { predicted: "predicted", gold: "gold" },
    seed: "Seed",
  },

  recipe: {
    title: (corpus: string) => `Train on ${corpus}`,
    judge: "Judge",
    from: "Start from",
    nothing: "nothing",
    small: "A corpus this small does better when trained onward from default.",
    notOnward: "Training cannot go on from a model of the paper’s judge. Start from another.",
    groups: "Feature groups",
    all: "All",
    noHistory: "Without history",
    noGroups: "Switch on at least one feature group that needs no history.",
    historyNotes: {
      predicted: "Features A to E learn from a first pass’s answers, as they will meet them in use.",
      gold: "Features A to E learn from the annotation, as in the paper. In use, history is still predicted.",
    },
    folds: "Cross-validate",
    foldsNote: "Each document is then answered by one of five folds that never saw it. Takes five times as long.",
    curve: "Draw a learning curve",
    curveNote: "Trains on ever more documents, and scores a held-out fifth.",
    name: "Name",
    train: "Train",
  },

  job: {
    starting: "Loading the dictionary and the corpus",
    step: (name: string) => name,
    legs: {
      curve: (number: number, of: number) => `Learning curve, point ${number} of ${of}`,
      fold: (number: number, of: number) => `Fold ${number} of ${of}`,
      model: (): string => "On all documents",
    },
    note: "The other screens stay usable meanwhile. Closing the tab ends the job.",
    busy: "Another job is running.",
    failed: (title: string) => `${title} failed.`,
    died: "Its worker did not start, or ran out of memory.",
  },

  modelList: {
    title: "Models",
    import: "Import…",
    empty: "Models that you train or import are kept in this browser, and listed here.",
    shipped: "Shipped",
    inUse: "In use",
    use: "Use",
    errors: "Errors",
    compare: "Compare with",
    more: (name: string) => `More for ${name}`,
    weights: "Look at its weights",
    reuse: "Copy its recipe to the form",
    export: "Export",
    exportNote: "The file that darega --model takes",
    rename: "Rename",
    delete: "Delete",
    confirm: "Delete this model for good?",
    unstored: (name: string) => `${name} is trained, but could not be stored.`,
    discard: "Discard",
    facts: { data: "Trained on", how: "Recipe", without: "Without", crossValidated: "Cross-validated" },
    documents: (n: number) => count(n, "document"),
    how: (judge: string, history: string, seed: number, from?: string) =>
      `${judge} judge, ${from ? `onward from ${from}` : "from nothing"}, ${history} history, seed ${seed}`,
    f1: (all: string, zero: string) => `F1 ${all} on all arguments, ${zero} on omitted ones, with gold trees`,
    seen: (from: string, n: number) =>
      `${from} was trained on ${numeral(n)} of these documents, so these scores are too high.`,
    curve: "Held-out F1",
    curveNames: { all: "all", zero: "omitted", documents: "training documents" },
    point: (documents: number, f1: string) => `${f1} after ${count(documents, "document")}`,
  },

  table: {
    title: (corpus: string) => `Run the paper’s table on ${corpus}`,
    note: "Five-fold cross-validation of the paper’s judge, on the ガ of verbal predicates, with gold trees.",
    historyNotes: {
      gold: "Features A to E look back on the annotation, as in the paper.",
      predicted: "Features A to E look back on a first pass’s answers, as on new text.",
    },
    job: "The paper’s table",
    rows: "Rows",
    none: "None",
    glosses: {
      BL: "One tournament over all earlier nouns",
      SC: "Selection, then classification",
      ALL: "SC with features A to E",
    },
    run: (rows: number) => `Run ${count(rows, "row")}`,
    idle: "No rows have been run on this corpus",
    idleNote: "Choose rows and run them. Their scores are drawn here beside the paper’s.",
    chart: "F1 by argument type",
    names: { value: "here", published: "paper" },
    measured: (documents: number, history: string, seed: number, when: string) =>
      `${count(documents, "document")}, ${history} history, seed ${seed}, ${when}. Lines are 95% intervals, by bootstrap over documents.`,
    caveat:
      "The paper’s figures are for the NAIST Text Corpus under gold history, with far larger counts. Compare the order of the rows, more than their level.",
    csv: "Export CSV",
    save: "Save the chart",
    gains: "Gain in F1, with its 95% interval",
    gainsNote: "Bold where the interval leaves out zero.",
    over: (row: string, against: string) => `${row} over ${against}`,
  },

  weights: {
    title: (model: string) => `The strongest weights of ${model}`,
    any: "any",
    case: "Case",
    stage: "Stage",
    group: "Group",
    oneWeight: "One weight serves all stages",
    selection: (pool: string) => `${pool} selection`,
    sides: {
      selection: { left: "of the earlier", right: "of the later", both: "for the earlier" },
      a: { left: "of INTRA_D’s", right: "of INTRA_Z’s", both: "for INTRA_D’s" },
      b: { left: "of (a)’s winner", right: "of INTER’s", both: "for (a)’s winner" },
    },
    unmet: "Also those that do not fire here",
    surveyed: (done: number, total: number) =>
      done < total ? `Read ${numeral(done)} of ${numeral(total)}` : `As met in ${count(total, "document")}`,
    columns: { feature: "Feature", weight: "Against, for", slots: "Slots" },
    empty: "No such weight fires in this corpus.",
    failed: "The weights could not be read",
    places: "Where it fires",
    idle: "Choose a weight to see the slots where it fires.",
    nowhere: "The model file names this weight, but it fires in none of these documents’ last matches.",
    first: (shown: number, all: number) => `The first ${shown} of ${numeral(all)} slots.`,
    folds: "The inspector shows a training document with its own fold’s weights, which differ a little.",
  },

  positions: {
    note: "A position is a predicate and a case. Two are similar if they take the same nouns.",
    position: "Position",
    beside: "Beside",
    example: "自首する:ガ",
    swap: "Swap",
    clear: "Clear",
    sources: { reference: "Reference text (feature D)", general: "General text (feature E)" },
    uncounted: (position: string) => `${position} was not counted here.`,
    spelling: "A position is a dictionary form and a case, as in 逮捕する:ヲ or 逮捕する+れる:ガ.",
    nouns: (fillings: number) => `Nouns, of ${count(fillings, "filling")}`,
    nearest: "Nearest positions",
    nearestNote: "Choose one to set it beside.",
    similarity: (value: string) => `Similarity ${value}`,
    chainPmi: (value: string) => `PMI of sharing a chain ${value}`,
  },

  commands: { panel: "Next, previous part", importModel: "Import a model" },
};

const STEPS: Readonly<Record<string, string>> = {
  "Reading words": "形態素解析",
  "Extracting features": "素性の抽出",
  "Training the first pass": "1 パス目の学習",
  "Predicting history out of fold": "学習外の文書での履歴の予測",
  "Training the second pass": "2 パス目の学習",
  "Scoring held-out documents": "評価用文書の採点",
  "Writing the model": "モデルの書き出し",
  "Cross-validating under gold history": "正解履歴での交差検証",
  "Cross-validating under predicted history": "予測履歴での交差検証",
};

const ja: typeof en = {
  models: {
    panel: "表示の切り替え",
    panels: { train: "学習", table: "論文の表", weights: "重み", positions: "項位置" },
    size: (size) => `${numeral(size.documents)} 文書、${numeral(size.arguments)} 項`,
    shortfalls: {
      "no arguments": () =>
        "このコーパスには学習に使えるガ・ヲ・ニの項がありません。コーパス画面で付与するか、注釈付きのコーパスを開いてください。",
      "few arguments": (size) =>
        `一から学習するには項が ${LEAST_ARGUMENTS} 個以上必要ですが、このコーパスには ${size.arguments} 個しかありません。注釈を増やすか、default から追加学習してください。`,
      "few documents": (size) =>
        `交差検証と学習曲線は一部の文書を評価に回すため、${FOLDS} 文書以上必要です。このコーパスは ${size.documents} 文書です。`,
    },
    history: "履歴",
    histories: { predicted: "予測", gold: "正解" },
    seed: "乱数シード",
  },

  recipe: {
    title: (corpus) => `${corpus} で学習`,
    judge: "判定器",
    from: "初期値",
    nothing: "なし",
    small: "この規模なら、default からの追加学習のほうが高精度です。",
    notOnward: "論文の判定器のモデルからは追加学習できません。別の初期値を選んでください。",
    groups: "素性群",
    all: "すべて",
    noHistory: "履歴なし",
    noGroups: "履歴を使わない素性群を一つ以上選んでください。",
    historyNotes: {
      predicted: "素性 A〜E を、解析時と同じく 1 パス目の出力から学習します。",
      gold: "素性 A〜E を、論文と同じく正解から学習します。解析時の履歴は予測のままです。",
    },
    folds: "交差検証する",
    foldsNote: "5 分割し、各文書をそれを学習していないモデルで解析します。時間は約 5 倍です。",
    curve: "学習曲線を描く",
    curveNote: "文書を増やしながら学習し、取り分けた 5 分の 1 で採点します。",
    name: "名前",
    train: "学習する",
  },

  job: {
    starting: "辞書とコーパスの読み込み",
    step: (name) => STEPS[name] ?? name,
    legs: {
      curve: (number, of) => `学習曲線 ${number}/${of}`,
      fold: (number, of) => `分割 ${number}/${of}`,
      model: () => "全文書",
    },
    note: "実行中も他の画面を使えます。タブを閉じると中止されます。",
    busy: "別の処理を実行中です。",
    failed: (title) => `${title} は失敗しました。`,
    died: "ワーカーを起動できなかったか、メモリが不足しました。",
  },

  modelList: {
    title: "モデル",
    import: "読み込む…",
    empty: "学習したモデルや読み込んだモデルは、このブラウザに保存され、ここに並びます。",
    shipped: "同梱",
    inUse: "使用中",
    use: "使う",
    errors: "誤り分析",
    compare: "比較",
    more: (name) => `${name} のその他の操作`,
    weights: "重みを見る",
    reuse: "学習設定をフォームに写す",
    export: "書き出す",
    exportNote: "darega --model に渡せるファイル",
    rename: "名前を変更",
    delete: "削除",
    confirm: "このモデルを完全に削除しますか。",
    unstored: (name) => `${name} の学習は終わりましたが、保存できませんでした。`,
    discard: "破棄",
    facts: { data: "学習データ", how: "学習設定", without: "除いた素性", crossValidated: "交差検証" },
    documents: (n) => `${numeral(n)} 文書`,
    how: (judge, history, seed, from) =>
      `判定器 ${judge}、${from ? `${from} から追加学習` : "一から学習"}、${history}履歴、シード ${seed}`,
    f1: (all, zero) => `F1 は全項で ${all}、省略された項で ${zero}（正解の木）`,
    seen: (from, n) => `${from} はこのうち ${numeral(n)} 文書を学習済みのため、スコアは過大です。`,
    curve: "評価用文書での F1",
    curveNames: { all: "全項", zero: "省略", documents: "学習文書数" },
    point: (documents, f1) => `${numeral(documents)} 文書で ${f1}`,
  },

  table: {
    title: (corpus) => `${corpus} で論文の表を再現`,
    note: "論文の判定器を、用言のガ格について、正解の木を使って 5 分割交差検証します。",
    historyNotes: {
      gold: "素性 A〜E は、論文と同じく正解を参照します。",
      predicted: "素性 A〜E は、未知の文章の解析と同じく 1 パス目の出力を参照します。",
    },
    job: "論文の表",
    rows: "行",
    none: "解除",
    glosses: { BL: "前方の全名詞で一つのトーナメント", SC: "選択してから分類", ALL: "SC に素性 A〜E を追加" },
    run: (rows) => `${rows} 行を実行`,
    idle: "このコーパスではまだ実行していません",
    idleNote: "行を選んで実行すると、スコアを論文の値と並べて描きます。",
    chart: "項の種類別の F1",
    names: { value: "今回", published: "論文" },
    measured: (documents, history, seed, when) =>
      `${numeral(documents)} 文書、${history}履歴、シード ${seed}、${when}。線は文書単位のブートストラップによる 95% 区間です。`,
    caveat:
      "論文の値は NAIST テキストコーパス、正解履歴、はるかに大規模な頻度表によるものです。水準よりも行の順位を比べてください。",
    csv: "CSV を書き出す",
    save: "図を保存",
    gains: "F1 の差と 95% 区間",
    gainsNote: "太字は区間が 0 を含まないものです。",
    over: (row, against) => `${row} 対 ${against}`,
  },

  weights: {
    title: (model) => `${model} の大きい重み`,
    any: "すべて",
    case: "格",
    stage: "段階",
    group: "素性群",
    oneWeight: "重みは全段階で共通です",
    selection: (pool) => `${pool} の選択`,
    sides: {
      selection: { left: "前の候補", right: "後の候補", both: "正なら前の候補" },
      a: { left: "INTRA_D 側", right: "INTRA_Z 側", both: "正なら INTRA_D 側" },
      b: { left: "(a) の勝者", right: "INTER 側", both: "正なら (a) の勝者" },
    },
    unmet: "ここで発火しないものも表示",
    surveyed: (done, total) =>
      done < total ? `${numeral(total)} 文書中 ${numeral(done)} 文書を調査` : `${numeral(total)} 文書で調査`,
    columns: { feature: "素性", weight: "不利・有利", slots: "スロット数" },
    empty: "このコーパスで発火する該当の重みはありません。",
    failed: "重みを読み取れませんでした",
    places: "発火するスロット",
    idle: "重みを選ぶと、それが発火するスロットを表示します。",
    nowhere: "モデルファイルに記載された重みですが、これらの文書の終盤の対戦では発火しません。",
    first: (shown, all) => `${numeral(all)} スロット中、最初の ${shown} 件です。`,
    folds: "学習に使った文書は、対応する分割のモデルで表示されるため、重みが少し異なります。",
  },

  positions: {
    note: "項位置は述語と格の組です。同じ名詞を取るものほど類似します。",
    position: "項位置",
    beside: "比較対象",
    example: "自首する:ガ",
    swap: "入れ替え",
    clear: "解除",
    sources: { reference: "事典と報道（素性 D）", general: "一般の文章（素性 E）" },
    uncounted: (position) => `${position} の統計はありません。`,
    spelling: "項位置は「逮捕する:ヲ」「逮捕する+れる:ガ」のように、辞書形と格で書きます。",
    nouns: (fillings) => `名詞（延べ ${numeral(fillings)} 回）`,
    nearest: "近い項位置",
    nearestNote: "選ぶと並べて比較します。",
    similarity: (value) => `類似度 ${value}`,
    chainPmi: (value) => `共参照連鎖を共有する PMI ${value}`,
  },

  commands: { panel: "次・前の表示", importModel: "モデルを読み込む" },
};

export const modelsText = { en, ja };
