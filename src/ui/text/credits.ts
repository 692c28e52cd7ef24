const en = {
  credits: {
    lead: "Darega’s code is under the MIT licence. Its models and counts are made from the work below, each part of which keeps its own terms.",
    sections: {
      method: "Method",
      corpora: "Annotated corpora",
      encoder: "The encoder of neural",
      dictionaries: "Dictionaries",
      text: "Text behind the noun counts and our labels",
    },
    method:
      "Hayashibe, Komachi and Matsumoto, “Japanese Predicate Argument Structure Analysis Exploiting Argument Position and Type”, IJCNLP 2011. The salience list is Nariyama’s salient reference list.",
    columns: ["Source", "Made by", "Terms"],
    labels:
      "The models also learn from Darega’s own model-labelled data: passages that a language model wrote, and passages of the texts below, labelled by a language model or by deleting an argument.",
    sample: "The sample corpus was written and labelled by a language model. No model is trained on it.",
    notice: "The notice of IPADIC",
  },
};

const ja: typeof en = {
  credits: {
    lead: "Darega のコードは MIT ライセンスです。モデルと頻度表は以下の成果から作られており、それぞれの利用条件に従います。",
    sections: {
      method: "手法",
      corpora: "タグ付きコーパス",
      encoder: "neural のエンコーダ",
      dictionaries: "辞書",
      text: "名詞の頻度と独自ラベルのもとになったテキスト",
    },
    method:
      "Hayashibe, Komachi and Matsumoto, “Japanese Predicate Argument Structure Analysis Exploiting Argument Position and Type”, IJCNLP 2011。顕現性リストは Nariyama の salient reference list によります。",
    columns: ["資料", "作成者", "利用条件"],
    labels:
      "学習には、Darega 独自のデータも使っています。言語モデルが書いた文章と下記テキストの抜粋に、言語モデルがラベルを付けたもの、または項を削除してラベルとしたものです。",
    sample: "サンプルコーパスは言語モデルが執筆し、ラベルを付けたものです。学習には使っていません。",
    notice: "IPADIC の著作権表示",
  },
};

export const creditsText = { en, ja };
