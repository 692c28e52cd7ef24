import { rollups } from "d3-array";
import type { Doc } from "../document/document.ts";
import { roleOf } from "../document/relation.ts";

// The number of 不特定:人１ is each annotator's own. It says only which slots of a document have the same person.

export const unnumbered = (referent: string) => referent.replace(/[0-9０-９]+$/, "");

/** Each use of a numbered exophor, and its slot. */
const usesIn = (doc: Doc) =>
  doc.sentences
    .flatMap(({ phrases }) => phrases)
    .flatMap(({ id, relations }) =>
      relations.flatMap(({ label, target }) => {
        if (target.kind !== "exophor" || unnumbered(target.referent) === target.referent) return [];
        return { referent: target.referent, slot: `${id} ${roleOf(label)} ${unnumbered(target.referent)}` };
      }),
    );

/** The numbered exophors that a document uses more than once. Any other might as well have no number. */
export const recurring = (doc: Doc) =>
  new Set(
    usesIn(doc)
      .map(({ referent }) => referent)
      .filter((referent, i, all) => all.indexOf(referent) !== i),
  );

/**
 * The first annotator's name for each of the second's numbered exophors: the one that it shares most slots with, or
 * else a number that the first has not used. The two documents have the same phrases.
 */
export function namesInFirst(first: Doc, second: Doc): ReadonlyMap<string, string> {
  const [ours, theirs] = [usesIn(first), usesIn(second)];
  const pairs = theirs.flatMap((their) =>
    ours.filter(({ slot }) => slot === their.slot).map((our) => `${their.referent} ${our.referent}`),
  );
  const names = new Map<string, string>();
  const counted = rollups(pairs, ({ length }) => length, String).sort((a, b) => b[1] - a[1]);
  for (const [their, our] of counted.map(([pair]) => pair.split(" "))) {
    if (!names.has(their) && ![...names.values()].includes(our)) names.set(their, our);
  }
  const taken = new Set(ours.map(({ referent }) => referent.normalize("NFKC")));
  for (const { referent } of theirs) {
    if (names.has(referent)) continue;
    let name = referent;
    for (let number = 1; taken.has(name.normalize("NFKC")); number++) name = unnumbered(referent) + fullWidth(number);
    taken.add(name.normalize("NFKC"));
    names.set(referent, name);
  }
  return names;
}

const fullWidth = (number: number) => String(number).replace(/\d/g, (digit) => "０１２３４５６７８９"[Number(digit)]);
