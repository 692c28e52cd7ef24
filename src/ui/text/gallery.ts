import type { Phenomenon } from "../../state/try/examples.ts";

/** A name, and a line of explanation. */
type Entries = Record<Phenomenon, readonly [string, string]>;

const en = {
  gallery: {
    menu: "Examples",
    title: "This example",
    ours: (name: string) => `Our own answer, written for this example, is ${name}.`,
    agrees: "The model’s first choice matches it.",
    differs: "The model is wrong here.",
    note: "A language model labelled this example for Darega. The analyzer was never trained on it.",
    phenomena: {
      story: ["A short story", "Once a person and a thing have been named, later sentences leave both out."],
      topic: [
        "Topic continuity and shift",
        "An omitted subject is usually the topic, the latest noun marked with は. A new は changes it.",
      ],
      waGa: [
        "は against が",
        "A noun with は reaches to the end of the sentence. One with が stays inside its own clause.",
      ],
      giving: [
        "あげる, くれる and もらう",
        "The verb tells who gave: the writer’s side gives with あげる, is given to with くれる, and receives with もらう.",
      ],
      honorifics: ["Honorifics", "A respectful verb is said of the honoured person, and a humble one of the writer."],
      voice: [
        "Passive and causative",
        "The causative 走らせる makes a subject of the one who gives the order. Its passive turns that back to the runner.",
      ],
      control: ["Control", "The main verb decides who stays: the one who promises, or the one who is ordered."],
      relative: [
        "Relative clauses",
        "The noun that a clause describes may be its subject. If it is the object, the subject lies elsewhere.",
      ],
      exophora: [
        "Writer and reader",
        "No word names the subject. A statement of intent points to the writer, and a request to the reader.",
      ],
      paper: [
        "The paper’s example",
        "The one who is arrested, and not the topic, is the one who surrenders. After example (1) of Hayashibe, Komachi and Matsumoto (IJCNLP 2011).",
      ],
    } as Entries,
  },
};

const ja: typeof en = {
  gallery: {
    menu: "例文",
    title: "この例文",
    ours: (name) => `この例文に私たちが用意した答えは「${name}」です。`,
    agrees: "モデルの第一候補と同じです。",
    differs: "ここではモデルが誤っています。",
    note: "この答えは、Darega のために言語モデルが用意したものです。解析器の学習には使っていません。",
    phenomena: {
      story: ["短い物語", "一度出てきた人や物は、後の文では省略されます。"],
      topic: [
        "主題の継続と交替",
        "省略された主語は、たいてい主題（直近の「は」の名詞）です。新しい「は」が出ると替わります。",
      ],
      waGa: ["「は」と「が」", "「は」の名詞は文末まで係りますが、「が」の名詞はその節の中にとどまります。"],
      giving: [
        "あげる・くれる・もらう",
        "誰が渡したかは動詞で分かります。書き手側が渡すなら「あげる」、書き手側に渡すなら「くれる」、受け取るなら「もらう」です。",
      ],
      honorifics: ["敬語", "尊敬語の主語は敬う相手、謙譲語の主語は書き手です。"],
      voice: ["受身と使役", "使役の「走らせる」では命じた人が主語になり、その受身では走る人が主語に戻ります。"],
      control: ["コントロール", "誰が残るかは主節の動詞で決まります。約束なら約束した人、命令なら命じられた人です。"],
      relative: [
        "連体修飾節",
        "修飾される名詞は、節の主語のことも目的語のこともあります。目的語なら、主語は別の所にあります。",
      ],
      exophora: ["著者と読者", "主語を表す語はありません。意志の表明なら書き手、依頼なら読み手です。"],
      paper: [
        "論文の例",
        "自首するのは、主題の警察ではなく、逮捕された人です。Hayashibe, Komachi and Matsumoto (IJCNLP 2011) の例 (1) によります。",
      ],
    },
  },
};

export const galleryText = { en, ja };
