import { numeral } from "./numbers.ts";

const en = {
  usage: {
    open: "Count omitted arguments",
    list: "What is listed",
    lists: { errors: "Errors", model: "The model’s arguments", annotation: "Annotated arguments" },
    byModel:
      "These are a model’s answers, and many for omitted arguments are wrong. Check a sample before quoting a count.",
    omissions: "Omitted arguments",
    omissionsBy: (run: string | undefined) =>
      run === undefined ? "Omitted arguments, as annotated" : `Omitted arguments, as predicted by ${run}`,
    per: "Count by",
    groupings: { speaker: "By speaker", predicate: "By predicate", voice: "By voice", kind: "By kind" },
    omitted: (what: string, omitted: number, of: number) => `${what}: ${numeral(omitted)} of ${numeral(of)} omitted`,
    note: "Of the arguments in each case, those that have no dependency to their predicate.",
    commonest: (shown: number, all: number) => `The commonest ${shown} of ${numeral(all)} are drawn.`,
    columns: { omitted: "Omitted", of: "Arguments", rate: "Omitted (%)" },
    voices: {
      active: "active",
      passive: "れる・られる",
      causative: "causative",
      "causative-passive": "causative passive",
      potential: "〜できる",
      benefactive: "〜てもらう",
    },
  },
};

const ja: typeof en = {
  usage: {
    open: "省略された項を数える",
    list: "一覧の内容",
    lists: { errors: "誤り", model: "モデルが答えた項", annotation: "アノテーションの項" },
    byModel: "モデルの答えです。省略された項には誤りが多いため、件数を引用する前に一部を確認してください。",
    omissions: "項の省略",
    omissionsBy: (run) => (run === undefined ? "項の省略（アノテーション）" : `項の省略（${run} の予測）`),
    per: "集計の単位",
    groupings: { speaker: "話者別", predicate: "述語別", voice: "態別", kind: "述語の種類別" },
    omitted: (what, omitted, of) => `${what}：${numeral(of)} 件中 ${numeral(omitted)} 件が省略`,
    note: "それぞれの格の項のうち、述語と係り受け関係にないものの割合です。",
    commonest: (shown, all) => `${numeral(all)} 種類のうち、多い順に ${shown} 種類を表示しています。`,
    columns: { omitted: "省略", of: "項の数", rate: "省略率（%）" },
    voices: {
      active: "能動",
      passive: "れる・られる",
      causative: "使役",
      "causative-passive": "使役受身",
      potential: "〜できる",
      benefactive: "〜てもらう",
    },
  },
};

export const usageText = { en, ja };
