const en = {
  neural: {
    title: "Which model answered",
    answeredBy: (model: string) => `Answered by the model “${model}”`,
    offer: "neural is more accurate.",
    download: (megabytes: number) => `Get neural (${megabytes} MB)`,
    use: "Use neural",
    fetching: (size: string) => `Fetching neural: ${size}`,
    starting: "Starting neural…",
    awaited: "neural is reading…",
    reading: (percent: number) => `The encoder has read ${percent}%`,
    notLoaded: "neural could not be loaded.",
    noAnswer: "neural could not answer.",
    failed: "The neural model could not be loaded",
    useDefault: "Go on with default",
    card: "A linear part over the fixed encoder, XLM-R fine-tuned for Japanese arguments. The facts below are the linear part’s.",
    kept: "The encoder is a large download. This browser keeps it, and then it works offline.",
  },

  evidence: {
    ask: "Which phrases move it?",
    title: "Evidence",
    searching: "Hiding one phrase at a time",
    none: "Hiding any one of the nearby phrases hardly moves this term.",
    note: (winner: string) =>
      `How much this term moves when that phrase’s words are hidden. Below zero, ${winner} does worse without them. These are not reasons, and they do not add up. Only nearby phrases are tried.`,
  },
};

const ja: typeof en = {
  neural: {
    title: "答えたモデル",
    answeredBy: (model) => `モデル「${model}」の答え`,
    offer: "neural のほうが高精度です。",
    download: (megabytes) => `neural を取得（${megabytes} MB）`,
    use: "neural を使う",
    fetching: (size) => `neural を取得中：${size}`,
    starting: "neural を起動しています…",
    awaited: "neural が解析しています…",
    reading: (percent) => `エンコーダが ${percent}% 読みました`,
    notLoaded: "neural を読み込めませんでした。",
    noAnswer: "neural では解析できませんでした。",
    failed: "ニューラルモデルを読み込めませんでした",
    useDefault: "default で続ける",
    card: "固定のエンコーダ（日本語の項構造向けに追加学習した XLM-R）と線形部分からなります。以下は線形部分の情報です。",
    kept: "エンコーダは大きなファイルです。このブラウザに保存され、その後はオフラインでも使えます。",
  },

  evidence: {
    ask: "どの句で動くか調べる",
    title: "手がかり",
    searching: "句を一つずつ隠しています",
    none: "近くのどの句を隠しても、この寄与はほとんど動きません。",
    note: (winner) =>
      `その句の語を隠したときに、この寄与がどれだけ動くかを示します。負の値は、隠すと「${winner}」が不利になるという意味です。判断の理由ではなく、足し合わせることもできません。調べるのは近くの句だけです。`,
  },
};

export const neuralText = { en, ja };
