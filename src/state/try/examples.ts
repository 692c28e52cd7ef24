export const EXAMPLES = {
  story: "花子は駅前の本屋で小説を買った。\n帰りの電車で夢中になって読んだ。\n翌日、学校で友達に貸した。",
  paper: "警察は花子を逮捕した。\n私は自首したと聞いた。",
  topic: "太郎は駅で次郎に会った。\n次郎は急いでいた。\nすぐに電車に乗った。",
  exophora: "明日の午後に伺います。\n資料を用意しておいてください。",
  news: "政府は新しい計画を発表した。\n来年から実施し、五年後に見直す。",
} as const;

export type Example = keyof typeof EXAMPLES;

/** The text of the Try screen. */
export const textOf = (route: { readonly text?: string }) => route.text ?? EXAMPLES.story;
