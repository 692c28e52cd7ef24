import { type Doc, type Morpheme, type Phrase, phraseId } from "../../document/document.ts";
import type { Relation } from "../../document/relation.ts";

function morphemesOf(words: string): Morpheme[] {
  const [, content, particle, stop] = /^(.+?)([はがをにで]?)(。?)$/.exec(words) ?? [];
  const parts = { [/[ただ]$/.test(content) ? "動詞" : "名詞"]: content, 助詞: particle, 特殊: stop };
  return Object.entries(parts)
    .filter(([, surface]) => surface !== "")
    .map(([pos, surface]) => ({ surface, reading: surface, lemma: surface, pos, subpos: "*" }));
}

/**
 * A tiny document, a string to a sentence: "花子が 読んだ。/ガ:0/ヲ:不特定:物". Phrases are numbered through the document,
 * and depend on their sentence's last. One that starts with + goes on with the bunsetsu before it.
 */
export function sketch(...sentences: string[]): Doc {
  const names = sentences.flatMap((line) => line.split(" ")).map((phrase) => phrase.split("/")[0].replace("+", ""));
  const relationOf = (tag: string): Relation => {
    const [, label, target] = /^(.+?):(.+)$/.exec(tag) ?? [];
    if (!/^\d+$/.test(target)) return { label, target: { kind: "exophor", referent: target } };
    const text = morphemesOf(names[Number(target)])[0].surface;
    return { label, target: { kind: "phrase", phrase: phraseId(Number(target)), text } };
  };
  let serial = 0;
  return {
    id: "sketch",
    sentences: sentences.map((line, index) => {
      const written = line.split(" ");
      const root = phraseId(serial + written.length - 1);
      const phrases = written.map((phrase): Phrase => {
        const id = phraseId(serial++);
        const relations = phrase.split("/").slice(1).map(relationOf);
        return { id, morphemes: morphemesOf(names[id]), head: id === root ? null : root, link: "D", relations };
      });
      const opening = phrases.filter((_, place) => !written[place].startsWith("+"));
      return {
        id: `sketch-${index}`,
        phrases,
        bunsetsu: opening.map(({ id, head, link }) => ({ start: id, head, link })),
      };
    }),
  };
}
