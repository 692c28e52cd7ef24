const en = {
  exercise: {
    start: "Make an exercise",
    title: "Exercise",
    lead: "Each φ stands for words that the text leaves out. Choose a φ, and click the noun that it stands for.",
    printedLead: "Each φ stands for words that the text leaves out. Write what it stands for.",
    student: "Name:",
    questions: "Blanks",
    choose: "choose…",
    showKey: "Show the key",
    again: "Start again",
    print: "Print",
    leave: "Leave the exercise",
    key: "Key",
    right: "Same as the key",
    wrong: "Differs from the key",
    byTeacher: "the teacher’s answer",
    byModel: (model: string) => `the answer of the model ${model}, which may be wrong`,
    score: (right: number, all: number) => `${right} of ${all} match the key.`,
  },
};

const ja: typeof en = {
  exercise: {
    start: "練習問題にする",
    title: "練習問題",
    lead: "φ は省略された語です。φ を選び、それが指す名詞をクリックしてください。",
    printedLead: "φ は省略された語です。それぞれ何を指すか書きなさい。",
    student: "氏名：",
    questions: "空欄",
    choose: "選ぶ…",
    showKey: "解答を見る",
    again: "やり直す",
    print: "印刷",
    leave: "練習問題を終える",
    key: "解答",
    right: "解答と一致",
    wrong: "解答と不一致",
    byTeacher: "出題者の答え",
    byModel: (model) => `モデル ${model} の答え。誤りのこともあります`,
    score: (right, all) => `${all} 問中 ${right} 問が解答と一致しました。`,
  },
};

export const exerciseText = { en, ja };
