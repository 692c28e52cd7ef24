/** Names a base phrase for the life of its document. It is not a position: look it up with `phrasesOf`. */
export type PhraseId = number & { readonly brand: "PhraseId" };

export const phraseId = (serial: number) => serial as PhraseId;
