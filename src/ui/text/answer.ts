import type { Case } from "../../core/document/relation.ts";
import type { Cue, Neighbour } from "../../core/inspection/reasons.ts";
import { count } from "./numbers.ts";

/** What a sentence about one slot may name. */
export interface Names {
  readonly predicate: string;
  readonly case: Case;
  readonly answer: string;
  readonly rival: string;
}

const ROLES_EN: Record<Case, string> = { ガ: "subject", ヲ: "object", ニ: "に phrase", ガ２: "outer subject" };
const PARTICLES_EN: Record<string, string> = {
  は: "a topic",
  が: "a subject",
  を: "an object",
  に: "a receiver or a goal",
};
const NEIGHBOURS_EN: Record<Neighbour, string> = {
  previous: "the verb or adjective before",
  lastMain: "the previous sentence",
  above: "the clause that this one leads to",
  next: "the next verb or adjective",
};

function reasonEn(cue: Cue, { predicate, case: name, answer, rival }: Names): string {
  const role = ROLES_EN[name];
  switch (cue.kind) {
    case "encoder":
      return `A neural network that reads the whole passage prefers ${answer} to ${rival}.`;
    case "topic":
      return `${answer} is the topic: the latest noun marked with は.`;
    case "marked":
      return `${answer} has ${cue.particle}, which marks ${PARTICLES_EN[cue.particle]}.`;
    case "attached":
      return `${answer} is attached directly to ${predicate}.`;
    case "described":
      return `${predicate} describes ${answer}, as a relative clause does.`;
    case "nearer":
      return `${answer} is nearer than ${rival}: ${cue.sentences === 0 ? "in the same sentence" : `${count(cue.sentences, "sentence")} back`}.`;
    case "animate":
      return `${answer} names a person, an animal or an organisation.`;
    case "typical":
      return `Word counts from a large body of Japanese make ${answer} a likely ${role} for this word.`;
    case "atypical":
      return `Word counts from a large body of Japanese make ${rival} an unlikely ${role} for this word.`;
    case "shared":
      return `${answer} was also read as the ${ROLES_EN[cue.case]} of ${NEIGHBOURS_EN[cue.with]}.`;
    case "other role":
      return `${rival} seems to have another role with ${predicate}.`;
    case "took part":
      return `${answer} already had a role in an earlier sentence.`;
    case "similar":
      return `${answer} is the ${ROLES_EN[cue.case]} of ${cue.word}, and the ${ROLES_EN[cue.case]}s of ${cue.word} often go with ${predicate} too.`;
    case "humble":
      return `${predicate} is humble, as one speaks of oneself.`;
    case "respectful":
      return `${predicate} is respectful, as one speaks of others.`;
    case "polite":
      return `${predicate} is polite, as when a writer addresses a reader.`;
    case "request":
      return `${predicate} is a request.`;
    case "question":
      return `${predicate} is a question.`;
    case "wish":
      return `${predicate} is a wish.`;
    case "usual":
      return `In the model’s training texts, such a word often has ${answer} as its unwritten ${role}.`;
    case "usually said":
      return `In a large body of Japanese, this word often has its ${role} spelt out.`;
    case "seldom said":
      return `In a large body of Japanese, this word seldom has its ${role} spelt out.`;
  }
}

const en = {
  answer: {
    title: "The answer",
    role: "Role",
    questions: { ガ: "Who or what?", ヲ: "Whom or what?", ニ: "To whom, or where?", ガ２: "About whom?" } as Record<
      Case,
      string
    >,
    cases: { ガ: "が subject", ヲ: "を object", ニ: "に to whom", ガ２: "は outer subject" } as Record<Case, string>,
    omitted: ({ predicate, case: name, answer }: Names) =>
      `The text leaves out the ${ROLES_EN[name]} of ${predicate}. The model’s answer is ${answer}.`,
    written: ({ predicate, case: name, answer }: Names) =>
      `The ${ROLES_EN[name]} of ${predicate} is not left out. The model finds it in the text: ${answer}.`,
    empty: ({ predicate, case: name }: Names) => `The model finds that ${predicate} needs no ${ROLES_EN[name]}.`,
    notAsked: ({ predicate, case: name }: Names) =>
      `The model does not look for the ${ROLES_EN[name]} of ${predicate}.`,
    unsure: (rival: string) => `It is unsure: it could also be ${rival}.`,
    corrected: ({ answer }: Names, yours: string) => `You made it ${yours}. The model’s own answer is ${answer}.`,
    tied: (rival: string) => `It is unsure: ${rival} is about as likely.`,
    showAll: (n: number) => `Show all ${n} candidates`,
    nothing: "nothing",
    why: ({ answer, rival }: Names) => `Why ${answer}, and not ${rival}?`,
    reason: reasonEn,
    but: "Against that:",
    noReason: "No single plain reason stands out. Many small ones add up.",
    candidates: "The model’s probabilities",
    ranked: "The model’s ranking",
    hint: "Wrong? Click the right noun, in the text or in this list.",
    correct: (name: string) => `Make ${name} the answer`,
    confirm: (name: string) => `Confirm ${name} as yours`,
    undo: "Remove my correction",
  },
};

const ROLES_JA: Record<Case, string> = { ガ: "主語", ヲ: "目的語", ニ: "「に」の相手や行き先", ガ２: "外側の主語" };
const PARTICLES_JA: Record<string, string> = { は: "主題", が: "主語", を: "目的語", に: "相手や行き先" };
const NEIGHBOURS_JA: Record<Neighbour, string> = {
  previous: "直前の動詞や形容詞",
  lastMain: "前の文",
  above: "この節が係る先",
  next: "次の動詞や形容詞",
};

function reasonJa(cue: Cue, names: Names): string {
  const [predicate, answer, rival] = [names.predicate, names.answer, names.rival].map((name) => `「${name}」`);
  const role = ROLES_JA[names.case];
  switch (cue.kind) {
    case "encoder":
      return `文章全体を読むニューラルネットワークが、${rival}より${answer}を選んでいます。`;
    case "topic":
      return `${answer}はいまの話題です（「は」が付いた最後の名詞）。`;
    case "marked":
      return `${answer}には、${PARTICLES_JA[cue.particle]}を示す「${cue.particle}」が付いています。`;
    case "attached":
      return `${answer}は${predicate}に直接係っています。`;
    case "described":
      return `${predicate}は${answer}を修飾しています。`;
    case "nearer":
      return `${answer}は${cue.sentences === 0 ? "同じ文" : ` ${cue.sentences} 文前`}にあり、${rival}より近くです。`;
    case "animate":
      return `${answer}は人・動物・組織を表す語です。`;
    case "typical":
      return `大量の文章で数えると、${answer}はこの語の${role}になりやすい名詞です。`;
    case "atypical":
      return `大量の文章で数えると、${rival}はあまりこの語の${role}になりません。`;
    case "shared":
      return `${answer}は、${NEIGHBOURS_JA[cue.with]}の${ROLES_JA[cue.case]}とも判定されています。`;
    case "other role":
      return `${rival}は、${predicate}に対して別の役割を持つようです。`;
    case "took part":
      return `${answer}は、前の文ですでに主語や目的語などになっています。`;
    case "similar":
      return `${answer}は「${cue.word}」の${ROLES_JA[cue.case]}です。「${cue.word}」の${ROLES_JA[cue.case]}は${predicate}の${role}にもよくなります。`;
    case "humble":
      return `${predicate}は、自分のことに使う謙譲語です。`;
    case "respectful":
      return `${predicate}は、相手のことに使う尊敬語です。`;
    case "polite":
      return `${predicate}は、書き手が読み手に語りかける丁寧な形です。`;
    case "request":
      return `${predicate}は依頼の形です。`;
    case "question":
      return `${predicate}は疑問の形です。`;
    case "wish":
      return `${predicate}は願望の形です。`;
    case "usual":
      return `学習した文章では、このような語の省略された${role}は、よく${answer}でした。`;
    case "usually said":
      return `大量の文章で数えると、この語の${role}がよく書かれています。`;
    case "seldom said":
      return `大量の文章で数えると、この語の${role}はめったに書かれません。`;
  }
}

const ja: typeof en = {
  answer: {
    title: "答え",
    role: "役割",
    questions: { ガ: "誰が・何が？", ヲ: "誰を・何を？", ニ: "誰に・どこに？", ガ２: "誰は・何は？" },
    cases: { ガ: "主語", ヲ: "目的語", ニ: "相手", ガ２: "外側の主語" },
    omitted: ({ predicate, case: name, answer }) =>
      `「${predicate}」の${ROLES_JA[name]}は省略されています。モデルの答えは「${answer}」です。`,
    written: ({ predicate, case: name, answer }) =>
      `「${predicate}」の${ROLES_JA[name]}は省略されていません。モデルの答えは、文中の「${answer}」です。`,
    empty: ({ predicate, case: name }) => `「${predicate}」に${ROLES_JA[name]}は要らない、というのがモデルの答えです。`,
    notAsked: ({ predicate, case: name }) => `モデルは「${predicate}」の${ROLES_JA[name]}を探しません。`,
    unsure: (rival) => `ただし自信はなく、「${rival}」かもしれません。`,
    corrected: ({ answer }, yours) => `あなたの答えは「${yours}」です。モデルの答えは「${answer}」でした。`,
    tied: (rival) => `ただし「${rival}」とほぼ互角で、自信はありません。`,
    showAll: (n) => `全 ${n} 候補を表示`,
    nothing: "なし",
    why: ({ answer, rival }) => `なぜ「${rival}」ではなく「${answer}」？`,
    reason: reasonJa,
    but: "反対の材料：",
    noReason: "一言で言える理由はなく、小さな手がかりの積み重ねです。",
    candidates: "モデルが見積もった確率",
    ranked: "モデルによる順位",
    hint: "違うと思ったら、正しい名詞をクリックしてください。",
    correct: (name) => `答えを「${name}」に直す`,
    confirm: (name) => `「${name}」を自分の答えにする`,
    undo: "修正を取り消す",
  },
};

export const answerText = { en, ja };
