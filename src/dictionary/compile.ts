import { hiragana } from "../core/kana.ts";
import type { DictionaryData, WordClass } from "../core/syntax/dictionary.ts";
import type { Entry, Ipadic } from "./ipadic.ts";

export function compileDictionary(ipadic: Ipadic): DictionaryData {
  const { prefixes, childCounts } = buildTrie([...ipadic.words.keys()]);
  const entriesByNode = [
    ...prefixes.map((prefix) => ipadic.words.get(prefix) ?? []),
    ...ipadic.characterClasses.map(({ guesses }) => guesses),
  ];
  const { wordClasses, ...words } = compileWords(entriesByNode.flat());
  const { contextIds, connectionCost } = ipadic;
  return {
    wordClasses,
    characterClasses: ipadic.characterClasses.map(({ guesses: _, ...flags }, i) => ({
      ...flags,
      node: prefixes.length + i,
    })),
    arrays: {
      characterClassIds: new Uint16Array(ipadic.characterClassIds),
      labels: new Uint16Array(prefixes.map((prefix) => prefix.charCodeAt(prefix.length - 1))),
      childCounts: new Uint16Array(childCounts),
      wordCounts: new Uint16Array(entriesByNode.map(({ length }) => length)),
      ...words,
      connectionCosts: new Uint16Array(contextIds ** 2).map((_, i) =>
        connectionCost(i % contextIds, Math.floor(i / contextIds)),
      ),
    },
  };
}

/** A node for each prefix of a spelling, breadth first. */
function buildTrie(spellings: readonly string[]) {
  const levels = [[{ prefix: "", children: 0 }]];
  let previous = "";
  for (const spelling of spellings.toSorted()) {
    for (let length = sharedStart(previous, spelling) + 1; length <= spelling.length; length++) {
      const parents = levels[length - 1];
      parents[parents.length - 1].children++;
      levels[length] ??= [];
      levels[length].push({ prefix: spelling.slice(0, length), children: 0 });
    }
    previous = spelling;
  }
  const nodes = levels.flat();
  return { prefixes: nodes.map(({ prefix }) => prefix), childCounts: nodes.map(({ children }) => children) };
}

function compileWords(entries: readonly Entry[]) {
  const wordClasses: WordClass[] = [];
  const classIds = new Map<string, number>();
  const [wordClassIds, wordCosts, kanaLengths, stemLengths] = [1, 2, 3, 4].map(() => new Uint16Array(entries.length));
  const stems: number[] = [];
  entries.forEach(({ leftId, rightId, cost, features }, word) => {
    // An unknown word has no reading.
    const [spelling, pos, sub1, sub2, , type, form, lemma, katakana = ""] = features.split(",");
    const tag = [pos, sub1, sub2].filter((level) => level !== "*").join(",");
    const kept = sharedStart(spelling, lemma);
    const toLemma = [spelling.length - kept, lemma.slice(kept)] as const;
    const key = `${leftId} ${rightId} ${tag} ${type} ${form} ${toLemma}`;
    const id = classIds.get(key) ?? wordClasses.push({ leftId, rightId, tag, type, form, toLemma }) - 1;
    classIds.set(key, id);
    wordClassIds[word] = id;
    wordCosts[word] = cost;

    const reading = hiragana(katakana);
    kanaLengths[word] = sharedEnd(hiragana(spelling), reading);
    stemLengths[word] = reading.length - kanaLengths[word];
    for (let i = 0; i < stemLengths[word]; i++) stems.push(reading.charCodeAt(i));
  });
  return { wordClasses, wordClassIds, wordCosts, kanaLengths, stemLengths, stems: new Uint16Array(stems) };
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}
