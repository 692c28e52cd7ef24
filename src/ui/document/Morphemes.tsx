import type { Morpheme, Phrase } from "../../core/document/document.ts";

export const partOfSpeech = ({ pos, subpos }: Morpheme) => (subpos === "*" ? pos : subpos);

export function Morphemes({ phrase }: { readonly phrase: Phrase }) {
  return (
    <span className="morphemes" lang="ja">
      {[...phrase.morphemes.entries()].map(([place, morpheme]) => (
        <span key={place} title={`${morpheme.lemma} ${morpheme.pos}`}>
          <span>{morpheme.reading}</span>
          <span>{partOfSpeech(morpheme)}</span>
        </span>
      ))}
    </span>
  );
}
