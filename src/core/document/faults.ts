import { type Doc, type PhraseId, type Phrases, phrasesOf, phraseText } from "./document.ts";
import { type Relation, targetText } from "./relation.ts";

interface LinkFault {
  /** Its target is not in the document, or is not the word that the link names. */
  readonly kind: "dangling link" | "wrong label";
  readonly phrase: PhraseId;
  readonly relation: Relation;
}

interface TreeFault {
  /** A root before the end of its sentence, or a head that is not to the right. Every cycle has one of those. */
  readonly kind: "early root" | "backward head";
  /** For a bunsetsu, its first base phrase. */
  readonly phrase: PhraseId;
  readonly unit: "bunsetsu" | "base phrase";
}

/** A violation of the annotation scheme. */
export type Fault = LinkFault | TreeFault;

export function faultsOf(doc: Doc): Fault[] {
  const placed = phrasesOf(doc);
  return doc.sentences.flatMap(({ phrases, bunsetsu }) => [
    ...treeFaults(
      "bunsetsu",
      bunsetsu.map(({ start, head }) => ({ id: start, head })),
      placed,
    ),
    ...treeFaults("base phrase", phrases, placed),
    ...phrases.flatMap(({ id, relations }) =>
      relations.flatMap((relation): Fault[] => {
        const { target } = relation;
        if (target.kind === "dangling") return [{ kind: "dangling link", phrase: id, relation }];
        const isWrong = target.kind === "phrase" && !names(target.text, target.phrase, doc, placed);
        return isWrong ? [{ kind: "wrong label", phrase: id, relation }] : [];
      }),
    ),
  ]);
}

function treeFaults(
  unit: TreeFault["unit"],
  nodes: readonly { id: PhraseId; head: PhraseId | null }[],
  placed: Phrases,
): Fault[] {
  return nodes.flatMap(({ id, head }, i): Fault[] => {
    if (head === null) return i === nodes.length - 1 ? [] : [{ kind: "early root", phrase: id, unit }];
    return placed.get(head).index > placed.get(id).index ? [] : [{ kind: "backward head", phrase: id, unit }];
  });
}

const letters = (text: string) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");

/** A label may run past its phrase and skip punctuation, as シフトワークス does for ワークス』の in 『シフト|ワークス』の. */
function names(label: string, id: PhraseId, doc: Doc, placed: Phrases): boolean {
  const { phrase, sentence, index } = placed.get(id);
  if (phraseText(phrase).includes(label)) return true;
  const word = letters(label);
  if (word === "") return false;
  const texts = doc.sentences[sentence].phrases.map((each) => letters(phraseText(each)));
  const start = texts.slice(0, index).join("").length;
  const found = texts.join("").indexOf(word, start - word.length + 1);
  return found >= 0 && found < start + texts[index].length;
}

/** Describes a fault in one English sentence. */
export function describeFault(fault: Fault, phrases: Phrases): string {
  if ("unit" in fault) {
    return fault.kind === "early root"
      ? `This ${fault.unit} is a root, but does not end its sentence.`
      : `This ${fault.unit} depends on itself or on an earlier one.`;
  }
  const { label, target } = fault.relation;
  if (target.kind === "dangling") {
    const place = target.sentence ? `phrase ${target.index} of sentence ${target.sentence}` : target.text;
    return `${label} points to ${place}, which is not in this document.`;
  }
  const words = target.kind === "phrase" ? phraseText(phrases.get(target.phrase).phrase) : "";
  return `${label} is labelled ${targetText(target)} but points to ${words}.`;
}
