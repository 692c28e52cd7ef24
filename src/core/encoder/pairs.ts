import { LINKS } from "../document/document.ts";
import type { Parse, ParsedPhrase } from "../syntax/parse.ts";
import type { Window } from "./windows.ts";

/** The phrases that lead up from each of two to where they meet in the tree. In different sentences they never do. */
interface Path {
  readonly up: readonly ParsedPhrase[];
  readonly down: readonly ParsedPhrase[];
}

interface PairFeature {
  readonly values: number;
  read(anchor: ParsedPhrase, candidate: ParsedPhrase, path: Path): number;
}

const DISTANCES = [1, 2, 3, 4, 6, 9, 14, 22, 36, 60];
const coordinates = (phrases: readonly ParsedPhrase[]) => Number(phrases.some(({ link }) => link !== "D"));

/** What the encoder is told of a pair, beyond its words. A trained encoder depends on these values and their order. */
const FEATURES: readonly PairFeature[] = [
  // The shape of the path.
  {
    values: 32,
    read: (anchor, candidate, { up, down }) =>
      16 * Number(anchor.sentence !== candidate.sentence) + 4 * Math.min(up.length, 3) + Math.min(down.length, 3),
  },
  // The link between neighbours, or else which side of the path has a coordination.
  {
    values: 12,
    read: (_anchor, _candidate, { up, down }) =>
      up.length + down.length === 1
        ? 4 * up.length + LINKS.indexOf((up[0] ?? down[0]).link)
        : 8 + 2 * coordinates(up) + coordinates(down),
  },
  // The distance in phrases, and its direction.
  {
    values: 2 * (DISTANCES.length + 1),
    read: (anchor, { id }) =>
      2 * DISTANCES.filter((least) => Math.abs(anchor.id - id) >= least).length + Number(id > anchor.id),
  },
  // The distance in sentences, and whether the candidate is in the first.
  {
    values: 12,
    read: (anchor, { sentence }) =>
      2 * Math.min(Math.abs(anchor.sentence.turn - sentence.turn), 5) + Number(sentence.index === 0),
  },
  // The same word, or one that ends the other: 大学 and 京都大学.
  {
    values: 3,
    read: ({ lemma: one }, { lemma: other }) =>
      one === other ? 2 : Number(one.endsWith(other) || other.endsWith(one)),
  },
];

export const PAIR_FEATURES = FEATURES.length;

/** By phrase, then by candidate, then by feature. No two features share a code. */
export function pairCodes(parse: Parse, window: Window): Uint8Array {
  const phrases = window.phrases.map((id) => parse.phrases[id]);
  const lines = phrases.map(lineToRoot);
  const codes = new Uint8Array(phrases.length ** 2 * PAIR_FEATURES);
  let at = 0;
  phrases.forEach((anchor, i) => {
    phrases.forEach((candidate, j) => {
      const path = pathBetween(lines[i], lines[j]);
      let first = 0;
      for (const { values, read } of FEATURES) {
        codes[at++] = first + read(anchor, candidate, path);
        first += values;
      }
    });
  });
  return codes;
}

/** A file's tree may have a cycle. */
function lineToRoot(phrase: ParsedPhrase): ParsedPhrase[] {
  const line = new Set([phrase]);
  for (const { head } of line) if (head) line.add(head);
  return [...line];
}

function pathBetween(one: readonly ParsedPhrase[], other: readonly ParsedPhrase[]): Path {
  let shared = 0;
  while (shared < one.length && one.at(-1 - shared) === other.at(-1 - shared)) shared++;
  return { up: one.slice(0, one.length - shared), down: other.slice(0, other.length - shared) };
}
