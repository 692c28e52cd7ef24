import type { Doc, PhraseId } from "./document.ts";
import { type Relation, roleOf, targetText } from "./relation.ts";

/** The corpora have a few of these, and they do no harm to reading. So they are for review, and are not warnings. */
export interface FillerFault {
  /** A link from a phrase to itself, a filler that its role already has, or a further one without AND, OR or ？. */
  readonly kind: "self link" | "repeated filler" | "no join";
  readonly phrase: PhraseId;
  readonly relation: Relation;
}

export const sharesRole = (label: string) => (relation: Relation) => roleOf(relation.label) === roleOf(label);

const entityOf = ({ target }: Relation) =>
  target.kind === "phrase" ? target.phrase : target.kind === "dangling" ? target : targetText(target);

export const repeats = (relation: Relation, others: readonly Relation[]) =>
  others.filter(sharesRole(relation.label)).some((other) => entityOf(other) === entityOf(relation));

export function fillerFaultsOf(doc: Doc): FillerFault[] {
  return doc.sentences
    .flatMap(({ phrases }) => phrases)
    .flatMap(({ id: phrase, relations }) =>
      relations.flatMap((relation, index): FillerFault[] => {
        const earlier = relations.slice(0, index).filter(sharesRole(relation.label));
        if (entityOf(relation) === phrase) return [{ kind: "self link", phrase, relation }];
        if (repeats(relation, earlier)) return [{ kind: "repeated filler", phrase, relation }];
        return earlier.length > 0 && !relation.mode ? [{ kind: "no join", phrase, relation }] : [];
      }),
    );
}
