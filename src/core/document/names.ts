import { type Morpheme, type Phrase, phraseText } from "./document.ts";

type Words = Pick<Phrase, "morphemes">;

/** Particles that end a verb's form, which would look broken without them: 読ん|で, 読め|ば. */
const ENDINGS = ["て", "で", "ば", "たり", "だり"];

const isPadding = ({ pos, subpos, surface }: Morpheme) =>
  pos === "特殊" || (pos === "助詞" && !(subpos === "接続助詞" && ENDINGS.includes(surface)));

/** What to call a phrase as a predicate: 自首した for 自首したと, 学生だった for 学生だった。 */
export function predicateName(phrase: Words): string {
  const first = phrase.morphemes.findIndex((m) => m.pos !== "特殊");
  const rest = phrase.morphemes.slice(Math.max(first, 0));
  const aside = rest.findIndex((m) => m.surface === "（" || m.surface === "(");
  const words = aside > 0 ? rest.slice(0, aside) : rest;
  const name = phraseText({ morphemes: words.slice(0, words.findLastIndex((m) => !isPadding(m)) + 1) });
  return name || phraseText(phrase);
}

/** What to call a phrase as an argument: 花子 for 「花子」が, 学生 for 学生だった。 */
export function argumentName(phrase: Words): string {
  const copula = phrase.morphemes.findIndex((m) => m.pos === "判定詞");
  return predicateName(copula > 0 ? { morphemes: phrase.morphemes.slice(0, copula) } : phrase);
}

const CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳";

/** What tells apart the phrases that share a name: 先生② is the second 先生 in the text. A name used once has no mark. */
export function occurrenceMarks(phrases: readonly Words[]): string[] {
  const counts = new Map<string, number>();
  const occurrences = phrases.map(argumentName).map((name) => {
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    return { name, earlier };
  });
  return occurrences.map(({ name, earlier }) =>
    counts.get(name) === 1 ? "" : (CIRCLED[earlier] ?? `(${earlier + 1})`),
  );
}
