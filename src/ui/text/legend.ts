const en = {
  legend: {
    title: "How to read this",
    lead: "This screen sets a corpus’s own annotation, called gold, beside the model’s answers. Click an underlined predicate to see who did what, and why the model decided so.",
    gold: "the corpus’s answer",
    model: "the model’s",
    agreed: "they agree",
    zero: "an omitted subject (ガ), object (ヲ) or に phrase (ニ)",
    distance: "two sentences back",
    errors: "wrong, missed, spurious",
  },
};

const ja: typeof en = {
  legend: {
    title: "この画面の見方",
    lead: "コーパスのアノテーション（正解）とモデルの答えを並べて示します。下線の述語をクリックすると、誰が何をしたかと、モデルがそう判定した理由が分かります。",
    gold: "コーパスの答え",
    model: "モデルの答え",
    agreed: "両者が同じ",
    zero: "省略されたガ格・ヲ格・ニ格",
    distance: "2 文前",
    errors: "誤答、見落とし、過剰",
  },
};

export const legendText = { en, ja };
