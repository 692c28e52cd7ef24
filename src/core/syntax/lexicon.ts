/**
 * The semantic category of common nouns, such as 人 or 場所-施設, from the JUMAN dictionary. It stands in for the paper's
 * licensed thesaurus. A verb's continuative form that serves as a noun (動き, 受け付け) maps to `>` and its verb.
 */
export type Lexicon = ReadonlyMap<string, string>;

/** Reads the rows of mecab-jumandic's ContentW.csv and Suffix.csv. A word's first entry counts. */
export function buildLexicon(rows: readonly (readonly string[])[]): Lexicon {
  const lexicon = new Map<string, string>();
  for (const [surface, , , , pos, , , form, lemma, , meaning = ""] of rows) {
    const category = /カテゴリ:([^ ;:]+)/.exec(meaning)?.[1];
    if (category && (lexicon.get(surface) ?? ">").startsWith(">")) lexicon.set(surface, category);
    const isDeverbal = pos === "動詞" && form === "基本連用形" && /\p{sc=Han}/u.test(surface);
    if (isDeverbal && !lexicon.has(surface)) lexicon.set(surface, `>${lemma}`);
  }
  return lexicon;
}

export function verbOf(lexicon: Lexicon, noun: string): string | undefined {
  const entry = lexicon.get(noun);
  return entry?.startsWith(">") ? entry.slice(1) : undefined;
}

/** A compound that the dictionary lacks takes the category of its ending: 研究所 that of 所. */
export function categoryOf(lexicon: Lexicon, noun: string): string | undefined {
  for (let start = Math.max(noun.length - 8, 0); start < noun.length; start++) {
    const end = noun.slice(start);
    const entry = lexicon.get(end);
    if (entry && (start === 0 || end.length > 2 || /^\p{sc=Han}/u.test(end)))
      return entry.startsWith(">") ? "動作" : entry;
  }
  return undefined;
}
