import type { PhraseId } from "../../core/document/document.ts";
import { roleOf } from "../../core/document/relation.ts";
import { argumentsOf, type Owner } from "../../state/document/document-index.ts";
import type { View } from "../../state/document/view.ts";

/** How a phrase is lit. */
export type Mark = Owner | "predicate" | "rival" | "chain" | "entering" | "overwritten";

/** The chain of the phrase that is being asked about, in reading order. */
export function chainOf({ docIndex, rival }: Pick<View, "docIndex" | "rival">, chains = docIndex.chains) {
  const mentions = [...((rival !== undefined && chains.get(rival)) || [])];
  const start = (mention: PhraseId | string) =>
    typeof mention === "string" ? -1 : docIndex.phrases.get(mention).start;
  return mentions.sort((a, b) => start(a) - start(b));
}

/** The phrases that a role other than a case points at, or is proposed to. */
function targetsOf({ docIndex, slot }: View, label: string): { phrase: PhraseId; role: Owner }[] {
  const { phrase, start } = docIndex.phrases.get(slot.predicate);
  const proposal = docIndex.overlay.worksheet?.proposals.find((each) => each.at === start && each.label === label);
  const proposed = typeof proposal?.target === "number" && docIndex.phraseAt(proposal.target);
  if (proposed) return [{ phrase: proposed.phrase.id, role: "model" }];
  return phrase.relations.flatMap(({ label: own, target }) =>
    roleOf(own) === roleOf(label) && target.kind === "phrase" ? { phrase: target.phrase, role: "gold" as const } : [],
  );
}

/** A phrase has one mark, and the later of these rules win. While the salience list is stepped, only it is marked. */
export function marksOf(view: View): ReadonlyMap<PhraseId, Mark> {
  const { docIndex, slot, rival, step, label } = view;
  const marks = new Map<PhraseId, Mark>();
  const entry = step === undefined ? undefined : docIndex.overlay.salience.at(step);
  if (entry) {
    if (entry.replaces !== undefined) marks.set(entry.replaces, "overwritten");
    return marks.set(entry.phrase, "entering");
  }
  for (const mention of chainOf(view)) if (typeof mention === "number") marks.set(mention, "chain");
  if (typeof rival === "number") marks.set(rival, "rival");
  for (const { phrase, role } of label ? targetsOf(view, label) : argumentsOf(view.noun ?? slot))
    marks.set(phrase, role);
  return marks.set(slot.predicate, "predicate");
}
