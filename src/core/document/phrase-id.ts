/** Identifies a base phrase, and stays the same across edits. It is not a position: look it up with `phrasesOf`. */
export type PhraseId = number & { readonly brand: "PhraseId" };

export const phraseId = (serial: number) => serial as PhraseId;
