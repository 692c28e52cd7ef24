import { count } from "./numbers.ts";

const en = {
  document: {
    text: "Text",
    restored: "Text, with omitted arguments restored",
    copy: "Copy",
    sentence: (label: string) => `Sentence ${label}`,
    chain: "Chain",
    view: "View of the tree",
    views: { rows: "Rows", arcs: "Arcs" },
    morphemes: "Readings",
    phrase: "Base phrase",
    other: "Other",
    emptySlot: "empty",
    fileHead: (head: string) => `In the file this depends on ${head}`,
    outside: "Outside the text",
    noAntecedent: "No phrase of the text fills this slot.",
    sentencesAway: (back: number) => `${count(Math.abs(back), "sentence")} ${back > 0 ? "back" : "later"}`,
    phrasesAway: (back: number) => `${count(Math.abs(back), "phrase")} ${back > 0 ? "back" : "later"}`,
  },

  salience: {
    timeline: "Salience list",
    here: "Salience list here",
    previous: "Previous entry",
    next: "Next entry",
    play: "Play",
    pause: "Pause",
    show: "Show the timeline",
    enters: (noun: string, slot: string) => `${noun} takes the ${slot} slot.`,
    overwrites: (noun: string, slot: string, old: string) => `${noun} takes the ${slot} slot, overwriting ${old}.`,
  },

  commands: {
    zeroPronoun: "Next, previous zero pronoun",
    slot: "Next, previous filled slot",
    phrase: "Next, previous phrase",
    case: "Next, previous case",
    candidate: "Why not the next, previous candidate?",
    whyNot: "Why not any other phrase?",
    salience: "Step the salience list",
    play: "Play or pause it",
    timeline: "Show or hide its timeline",
    view: "Rows or arcs",
    morphemes: "Readings and parts of speech",
    leave: "Leave a field, or return to the verdict",
  },
};

const ja: typeof en = {
  document: {
    text: "本文",
    restored: "省略された項を補った本文",
    copy: "コピー",
    sentence: (label) => `第 ${label} 文`,
    chain: "共参照",
    view: "係り受け木の表示",
    views: { rows: "行", arcs: "弧" },
    morphemes: "読みと品詞",
    phrase: "基本句",
    other: "その他",
    emptySlot: "空",
    fileHead: (head) => `ファイルでの係り先は「${head}」`,
    outside: "外界",
    noAntecedent: "このスロットを埋める句は本文にありません。",
    sentencesAway: (back) => `${Math.abs(back)} 文${back > 0 ? "前" : "後"}`,
    phrasesAway: (back) => `${Math.abs(back)} 句${back > 0 ? "前" : "後"}`,
  },

  salience: {
    timeline: "顕現性リスト",
    here: "この時点の顕現性リスト",
    previous: "前の更新",
    next: "次の更新",
    play: "再生",
    pause: "一時停止",
    show: "推移を表示",
    enters: (noun, slot) => `「${slot}」の欄に「${noun}」が入ります。`,
    overwrites: (noun, slot, old) => `「${slot}」の欄が「${old}」から「${noun}」に替わります。`,
  },

  commands: {
    zeroPronoun: "次・前のゼロ代名詞",
    slot: "次・前の項のあるスロット",
    phrase: "次・前の句",
    case: "次・前の格",
    candidate: "次・前の候補の敗因",
    whyNot: "任意の句の敗因",
    salience: "顕現性リストを進める・戻す",
    play: "顕現性リストの再生・一時停止",
    timeline: "顕現性リストの推移の表示・非表示",
    view: "行と弧の切り替え",
    morphemes: "読みと品詞",
    leave: "入力欄を出る、判定に戻る",
  },
};

export const documentText = { en, ja };
