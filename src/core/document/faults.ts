import type { Wording } from "../errors.ts";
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

export function describeFault(fault: Fault, phrases: Phrases): Wording {
  if ("unit" in fault) {
    const [en, ja] = [fault.unit, UNIT_NAMES[fault.unit]];
    return fault.kind === "early root"
      ? {
          en: `This ${en} is a root, but does not end its sentence.`,
          ja: `この${ja}は文末でないのに係り先がありません。`,
        }
      : {
          en: `This ${en} depends on itself or on an earlier one.`,
          ja: `この${ja}は自分自身か前の${ja}に係っています。`,
        };
  }
  const { label, target } = fault.relation;
  if (target.kind === "dangling") {
    const { sentence, index, text } = target;
    return {
      en: `${label} points to ${sentence ? `phrase ${index} of sentence ${sentence}` : text}, which is not in this document.`,
      ja: `${label}の指す${sentence ? `文 ${sentence} の基本句 ${index} ` : `「${text}」`}は、この文書にありません。`,
    };
  }
  const words = target.kind === "phrase" ? phraseText(phrases.get(target.phrase).phrase) : "";
  return {
    en: `${label} is labelled ${targetText(target)} but points to ${words}.`,
    ja: `${label}の表記は「${targetText(target)}」ですが、指しているのは「${words}」です。`,
  };
}

export const UNIT_NAMES = { bunsetsu: "文節", "base phrase": "基本句" };
