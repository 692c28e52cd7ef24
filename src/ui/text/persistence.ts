import { count, numeral } from "./numbers.ts";

const en = {
  persistence: {
    changes: (n: number) => count(n, "change"),
    states: { saved: "Saved in this browser", saving: "Saving…", failed: "Not saved" },
    export: "Export…",
    notSaved: (name: string, edits: number) =>
      edits === 0 ? `${name} could not be saved.` : `${count(edits, "edit")} to ${name} could not be saved.`,
    error: "That did not work:",
    overtaken: "Another tab changed the same thing first, so this was taken back:",
  },

  storageFailures: {
    full: "The disk is full, or the browser has no room left for Darega. Export your work, then free some space.",
    blocked: "Another tab is holding the database. Close Darega’s other tabs and try again.",
    unavailable: "The browser does not let Darega store anything here. Export your work before closing the tab.",
    "newer database": "A newer Darega has taken over this browser’s data. Export any unsaved work, then reload.",
    "newer backup": "This backup was made by a newer Darega. Open it there.",
    "not a backup": "This is not a Darega backup, or it is damaged.",
    damaged: "The stored data is damaged. It has been left as it is.",
    deleted: "It has been deleted, perhaps in another tab. Export it to keep it.",
  },

  storedCorpora: {
    manage: "Stored corpora and backups…",
    empty: "No corpus is stored yet. Any that you open is kept here, with its edits.",
    edits: (n: number) => `${count(n, "step")} in its history`,
    name: "New name",
    rename: "Rename",
    nameTaken: (name: string) => `Another corpus is called ${name}.`,
    delete: "Delete",
    confirm: (edits: number): string =>
      edits === 0 ? "It has no edits." : "Its edits go with it. This cannot be undone.",
    deleteForGood: "Delete for good",
    persistent: "The browser has agreed to keep these until you clear the site’s data.",
    evictable: "The browser has not promised to keep these, and may clear them when it runs short of space.",
    backUp: "Download a backup",
    restore: "Restore a backup…",
    backupNote: "A backup holds every corpus, edit and trained model. Restoring one replaces nothing.",
    working: "Working…",
    restored: (corpora: number, models: number) =>
      `Restored ${count(corpora, "corpus", "corpora")} and ${count(models, "model")}.`,
    partial: "The backup holds only the corpora that are open in this tab.",
  },

  exporting: {
    title: (name: string) => `Export ${name}`,
    writing: "Writing the files…",
    changed: (changed: number, all: number) => `${numeral(changed)} of ${count(all, "file")} changed.`,
    note: "Each keeps its name, folder, dialect and encoding, and only the edited lines differ. Annotated plain text becomes KNP, with IPADIC’s words and no conjugation fields.",
    more: (n: number) => `and ${numeral(n)} more`,
    downloadChanged: (n: number) => `Download the ${count(n, "changed file")}`,
    downloadAll: (n: number) => (n === 1 ? "Download the file" : `Download all ${numeral(n)} files`),
    losses: "What the files cannot hold",
    lossesNote: "All of it stays in this browser, and in a backup.",
    lost: {
      cabocha:
        "An edited CaboCha file becomes KNP, without its scores, named entities, #! annotations and the dictionary’s own parts of speech.",
      conllu:
        "An edited CoNLL-U file becomes KNP, without its dependencies between words, their labels, FEATS, MISC and the dictionary’s own parts of speech.",
      encoding: (characters: string) => `its encoding has no ${characters}, so the file is written as UTF-8.`,
      relation: (link: string) => `${link}. NAIST has only ガ, ヲ, ニ and =, one entity to a case, and three exophors.`,
      layout: "KNP’s old layout cannot hold an edit, so the document is written in the current one, with <rel> tags.",
      memo: "its memo, as it is written.",
      "base phrase": "the boundary before it. NAIST has bunsetsu, but no base phrases.",
      morpheme: "some fields of a morpheme, which this layout lacks.",
    },
  },

  edits: {
    types: {
      relations: "relations",
      memo: "memo",
      morphemes: "morphemes",
      "phrase head": "head",
      "bunsetsu head": "bunsetsu head",
      "phrase boundary": "base phrases",
      "bunsetsu boundary": "bunsetsu",
    },
    verdicts: {
      "gold is wrong": "gold is wrong",
      "model is wrong": "the model is wrong",
      "first is right": "the first annotator is right",
      "second is right": "the second annotator is right",
      "both are fine": "both are fine",
      unsure: "unsure",
      "both are wrong": "both are wrong",
      withdrawn: "no verdict",
    },
    note: (note: string) => `note ${note}`,
    tags: (tags: string) => `tags ${tags}`,
    done: (id: string, done: boolean) => `${id} is ${done ? "marked" : "no longer marked"} done`,
    andMore: (first: string, n: number) => `${first}, and ${numeral(n)} more`,
    follows: {
      undo: (change: string) => `Undone. ${change}`,
      redo: (change: string) => `Redone. ${change}`,
      revert: (change: string) => `Reverted. ${change}`,
    },
  },

  refusals: {
    "head is itself": (words: string) => `${words} cannot depend on itself.`,
    "head comes earlier": (words: string) => `${words} must depend on a later phrase, or the tree could loop.`,
    "head in another sentence": (words: string) => `${words} must depend on a phrase of its own sentence.`,
    "second root": (words: string) => `${words} needs a head. Only the end of a sentence has none.`,
    "inside a morpheme": (words: string) => `That is inside a morpheme of ${words}. Split the morpheme first.`,
    "inside a character": (words: string) => `That is inside a character of ${words}.`,
    "already a boundary": (words: string) => `${words} already starts there.`,
    "not a boundary": (words: string) => `That is inside ${words}, so there is nothing to merge.`,
    "across sentences": (words: string) => `${words} starts a sentence, and sentences cannot be merged.`,
    "across phrases": (words: string) => `${words} starts a base phrase. Merge the phrases first.`,
    "changed since": (words: string) => `${words} has been changed since, by a later edit or in another tab.`,
    unwritable: {
      label: (value: string) => `“${value}” cannot be a label. It must be one word, without quotes or angle brackets.`,
      mode: (value: string) => `“${value}” cannot be a mode.`,
      exophor: (value: string) =>
        `“${value}” cannot be an exophor. It must be one word, without quotes or angle brackets.`,
      memo: (value: string) => `The memo “${value}” has a line break or a piece of a tag, which no file could hold.`,
      morpheme: (value: string) => `“${value}” cannot be a morpheme’s field. It must be one word.`,
    },
    "no such place": "There is no such phrase or candidate.",
    "no change": "That changes nothing.",
    "nothing to undo": "There is nothing to undo.",
    "nothing to redo": "There is nothing to redo.",
    "still reading": "The corpus is still being read.",
  },

  commands: {
    undo: "Undo",
    redo: "Redo",
    exportFiles: "Export the corrected files",
    storedCorpora: "Stored corpora and backups",
  },
};

const ja: typeof en = {
  persistence: {
    changes: (n) => `変更 ${numeral(n)} 件`,
    states: { saved: "このブラウザに保存済み", saving: "保存中…", failed: "未保存" },
    export: "書き出す…",
    notSaved: (name, edits) =>
      edits === 0 ? `${name} を保存できませんでした。` : `${name} の編集 ${numeral(edits)} 件を保存できませんでした。`,
    error: "処理に失敗しました：",
    overtaken: "別のタブが先に同じ箇所を変更したため、次の編集を取り消しました：",
  },

  storageFailures: {
    full: "ディスクかブラウザの保存領域に空きがありません。作業を書き出してから、空きを作ってください。",
    blocked: "別のタブがデータベースを使用中です。Darega の他のタブを閉じて再試行してください。",
    unavailable: "このブラウザでは保存が許可されていません。タブを閉じる前に作業を書き出してください。",
    "newer database": "新しい版の Darega がデータを更新しました。未保存の作業を書き出してから再読み込みしてください。",
    "newer backup": "このバックアップは新しい版の Darega で作成されています。その版で開いてください。",
    "not a backup": "Darega のバックアップではないか、破損しています。",
    damaged: "保存されたデータが破損しています。データには手を加えていません。",
    deleted: "別のタブなどで削除されています。残すには書き出してください。",
  },

  storedCorpora: {
    manage: "保存済みコーパスとバックアップ…",
    empty: "保存済みのコーパスはまだありません。開いたコーパスは編集内容とともにここに保存されます。",
    edits: (n) => `操作履歴 ${numeral(n)} 件`,
    name: "新しい名前",
    rename: "名前を変更",
    nameTaken: (name) => `${name} という名前のコーパスはすでにあります。`,
    delete: "削除",
    confirm: (edits) => (edits === 0 ? "編集はありません。" : "編集内容も削除され、元に戻せません。"),
    deleteForGood: "完全に削除",
    persistent: "サイトのデータを消去しない限り、ブラウザはこれらを保持します。",
    evictable: "永続的な保存は保証されていません。空き容量が減るとブラウザが消去することがあります。",
    backUp: "バックアップをダウンロード",
    restore: "バックアップから復元…",
    backupNote: "すべてのコーパス、編集、学習済みモデルを含みます。復元しても既存のものは上書きされません。",
    working: "処理中…",
    restored: (corpora, models) => `コーパス ${numeral(corpora)} 件とモデル ${numeral(models)} 件を復元しました。`,
    partial: "このバックアップには、このタブで開いているコーパスだけが入っています。",
  },

  exporting: {
    title: (name) => `${name} を書き出す`,
    writing: "ファイルを作成しています…",
    changed: (changed, all) => `${numeral(all)} ファイル中 ${numeral(changed)} ファイルに変更があります。`,
    note: "ファイル名、フォルダ、形式、文字コードはそのままで、編集した行だけが変わります。アノテーションを付けたプレーンテキストは KNP 形式になります（単語分割は IPADIC 準拠で、活用型・活用形は付きません）。",
    more: (n) => `ほか ${numeral(n)} 件`,
    downloadChanged: (n) => `変更のある ${numeral(n)} ファイルをダウンロード`,
    downloadAll: (n) => (n === 1 ? "ファイルをダウンロード" : `全 ${numeral(n)} ファイルをダウンロード`),
    losses: "ファイルに書けない情報",
    lossesNote: "いずれもこのブラウザとバックアップには残ります。",
    lost: {
      cabocha: "編集した CaboCha ファイルは KNP 形式になり、スコア、固有表現、#! 注釈、辞書固有の品詞が失われます。",
      conllu:
        "編集した CoNLL-U ファイルは KNP 形式になり、単語間の依存関係とそのラベル、FEATS、MISC、辞書固有の品詞が失われます。",
      encoding: (characters) => `元の文字コードに ${characters} がないため、UTF-8 で書き出します。`,
      relation: (link) =>
        `${link}。NAIST 形式に書けるのはガ・ヲ・ニと =、各格に 1 つの実体、3 種類の外界照応だけです。`,
      layout: "KNP の旧形式では表せない編集があるため、<rel> タグを使う現行の形式で書き出します。",
      memo: "メモをそのままの形では書けません。",
      "base phrase": "直前の境界。NAIST 形式には文節だけがあり、基本句はありません。",
      morpheme: "この形式にない形態素情報の一部。",
    },
  },

  edits: {
    types: {
      relations: "関係",
      memo: "メモ",
      morphemes: "形態素",
      "phrase head": "係り先",
      "bunsetsu head": "文節の係り先",
      "phrase boundary": "基本句区切り",
      "bunsetsu boundary": "文節区切り",
    },
    verdicts: {
      "gold is wrong": "正解が誤り",
      "model is wrong": "モデルが誤り",
      "first is right": "作業者 1 を採用",
      "second is right": "作業者 2 を採用",
      "both are fine": "どちらも可",
      unsure: "保留",
      "both are wrong": "どちらも誤り",
      withdrawn: "判定なし",
    },
    note: (note) => `備考 ${note}`,
    tags: (tags) => `タグ ${tags}`,
    done: (id, done) => `${id} を${done ? "完了にしました" : "未完了に戻しました"}`,
    andMore: (first, n) => `${first} ほか ${numeral(n)} 件`,
    follows: {
      undo: (change) => `元に戻しました。${change}`,
      redo: (change) => `やり直しました。${change}`,
      revert: (change) => `取り消しました。${change}`,
    },
  },

  refusals: {
    "head is itself": (words) => `「${words}」は自分自身には係れません。`,
    "head comes earlier": (words) => `「${words}」の係り先は、同じ文の後続の句に限ります。`,
    "head in another sentence": (words) => `「${words}」の係り先は同じ文の句に限ります。`,
    "second root": (words) => `「${words}」には係り先が必要です。係り先がないのは文末だけです。`,
    "inside a morpheme": (words) => `「${words}」の形態素の途中です。先に形態素を分割してください。`,
    "inside a character": (words) => `「${words}」の文字の途中です。`,
    "already a boundary": (words) => `「${words}」はすでにそこから始まっています。`,
    "not a boundary": (words) => `「${words}」の途中なので、結合するものがありません。`,
    "across sentences": (words) => `「${words}」は文頭です。文をまたいで結合することはできません。`,
    "across phrases": (words) => `「${words}」は基本句の先頭です。先に基本句を結合してください。`,
    "changed since": (words) => `「${words}」は、その後の編集か別のタブで変更されています。`,
    unwritable: {
      label: (value) => `「${value}」はラベルに使えません。空白、引用符、山括弧は含められません。`,
      mode: (value) => `「${value}」はモードに使えません。`,
      exophor: (value) => `「${value}」は外界照応先に使えません。空白、引用符、山括弧は含められません。`,
      memo: (value) => `メモ「${value}」には改行かタグの一部が含まれており、ファイルに書けません。`,
      morpheme: (value) => `「${value}」は形態素情報に使えません。空白を含まない 1 語にしてください。`,
    },
    "no such place": "該当する句や候補がありません。",
    "no change": "変更はありません。",
    "nothing to undo": "元に戻せる操作はありません。",
    "nothing to redo": "やり直せる操作はありません。",
    "still reading": "コーパスを読み込み中です。",
  },

  commands: {
    undo: "元に戻す",
    redo: "やり直す",
    exportFiles: "修正済みファイルを書き出す",
    storedCorpora: "保存済みコーパスとバックアップ",
  },
};

export const persistenceText = { en, ja };
