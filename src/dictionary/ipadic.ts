import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const KUROMOJI_DICTIONARY = join(createRequire(import.meta.url).resolve("kuromoji/package.json"), "../dict");

export interface Entry {
  readonly leftId: number;
  readonly rightId: number;
  readonly cost: number;
  /** Its spelling, then IPADIC's fields, with commas between. */
  readonly features: string;
}

export type Ipadic = ReturnType<typeof readIpadic>;

/** IPADIC, from the files of kuromoji 0.1.2. */
export function readIpadic() {
  const unknown = readEntries("unk");
  const definitions = unzipped("unk_invoke");
  let at = 0;
  // A character class is two flags, a length that kuromoji ignores, and a name that ends with a zero.
  const characterClasses = unknown.map((guesses) => {
    const [isAlwaysGuessed, isGrouped] = [definitions[at] === 1, definitions[at + 1] === 1];
    at = definitions.indexOf(0, at + 6) + 1;
    return { isAlwaysGuessed, isGrouped, guesses };
  });
  // Two dimensions, which are equal, then a row for each right id.
  const costs = unzipped("cc");
  const contextIds = costs.readInt16LE(0);
  return {
    words: new Map(readEntries("tid").map((entries) => [entries[0].features.split(",", 1)[0], entries])),
    characterClasses,
    characterClassIds: unzipped("unk_char"),
    contextIds,
    connectionCost: (rightId: number, leftId: number) => costs.readInt16LE(4 + 2 * (rightId * contextIds + leftId)),
  };
}

const unzipped = (name: string) => gunzipSync(readFileSync(join(KUROMOJI_DICTIONARY, `${name}.dat.gz`)));

/** The entries of each spelling or character class, in kuromoji's order, which decides ties in the search. */
function readEntries(name: "tid" | "unk"): Entry[][] {
  const [entries, features, map] = [name, `${name}_pos`, `${name}_map`].map(unzipped);

  function entryAt(offset: number): Entry {
    const start = entries.readInt32LE(offset + 6);
    return {
      leftId: entries.readInt16LE(offset),
      rightId: entries.readInt16LE(offset + 2),
      cost: entries.readInt16LE(offset + 4),
      features: features.toString("utf8", start, features.indexOf(0, start)),
    };
  }

  // The map has the number of keys, then for each the key, how many entries it has, and their offsets.
  let at = 0;
  const next = () => map.readInt32LE(4 * at++);
  return Array.from({ length: next() }, () => {
    next();
    return Array.from({ length: next() }, () => entryAt(next()));
  });
}
