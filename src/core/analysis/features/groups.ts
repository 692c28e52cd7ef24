import type { Gloss } from "../cascade/trace.ts";

/** Every attribute belongs to one group. Switching a group off drops each template that uses one of its attributes. */
export const GROUPS = {
  predicate: { en: "The predicate", ja: "述語" },
  candidate: { en: "The candidate", ja: "候補" },
  structure: { en: "Position and dependency", ja: "位置と係り受け" },
  salience: { en: "Salience", ja: "顕現性" },
  fit: { en: "Fit of noun and case", ja: "名詞と格の相性" },
  style: { en: "Honorifics, style and narration", ja: "敬語・文体・語り" },
  chainLength: { en: "Chain length (A)", ja: "連鎖の長さ (A)" },
  used: { en: "Used before (B)", ja: "項としての既出 (B)" },
  simCoref: { en: "Shared chains (C)", ja: "共参照による類似度 (C)" },
  simReference: { en: "Similar positions, reference text (D)", ja: "項位置の類似度・事典と報道 (D)" },
  simGeneral: { en: "Similar positions, general text (E)", ja: "項位置の類似度・一般の文章 (E)" },
  sharing: { en: "Arguments of other slots", ja: "他のスロットの項" },
  copula: { en: "Copula", ja: "コピュラ" },
  lightVerb: { en: "Light verb", ja: "機能動詞" },
  sense: { en: "Sense of the predicate", ja: "述語の語義" },
} as const satisfies Record<string, Gloss>;

export type Group = keyof typeof GROUPS;

export const GROUP_NAMES = Object.keys(GROUPS) as Group[];

/** The groups with a feature that looks back on other slots' answers. Without them all there is no second pass. */
export const HISTORY_GROUPS: readonly Group[] = [
  "chainLength",
  "used",
  "simCoref",
  "simReference",
  "simGeneral",
  "sharing",
  "lightVerb",
  "sense",
];
