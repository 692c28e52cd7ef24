import type { Doc, PhraseId } from "./document.ts";

/** A phrase, or a referent outside the text such as 著者 or 不特定:人１. */
export type Mention = PhraseId | string;

/** Maps each mention that corefers with another to its whole chain. Mentions of one chain share one set. */
export type Chains = ReadonlyMap<Mention, ReadonlySet<Mention>>;

/** The coreference chains formed by links with these labels. Links marked OR or ？ are uncertain, and are ignored. */
export function chainsOf(doc: Doc, labels: readonly string[] = ["=", "=構"]): Chains {
  const links: [Mention, Mention][] = [];
  for (const { id, relations } of doc.sentences.flatMap((sentence) => sentence.phrases)) {
    for (const { label, mode = "AND", target } of relations) {
      if (!labels.includes(label) || mode !== "AND") continue;
      if (target.kind === "phrase") links.push([id, target.phrase]);
      if (target.kind === "exophor") links.push([id, individual(target.referent, id)]);
    }
  }
  return joinChains(links);
}

export function joinChains(links: readonly (readonly [Mention, Mention])[]): Chains {
  const chains = new Map<Mention, Set<Mention>>();
  const chainOf = (mention: Mention) => chains.get(mention) ?? new Set([mention]);
  for (const [one, other] of links) {
    const [small, large] = [chainOf(one), chainOf(other)].sort((a, b) => a.size - b.size);
    for (const mention of [...small, one, other]) chains.set(mention, large.add(mention));
  }
  return chains;
}

/** Two unnumbered 不特定:人 are different people, so each gets a number that no annotator would use. */
const individual = (referent: string, anaphor: PhraseId) =>
  /^不特定.*[^0-9０-９]$/.test(referent) ? `${referent}000${anaphor}` : referent;

/** A referent in a chain as the corpus wrote it, without the number that `chainsOf` may have given it. */
export const writtenReferent = (referent: string) => referent.replace(/000\d+$/, "");
