import fc from "fast-check";
import { type Doc, phraseId, phrasesOf } from "../../document/document.ts";
import { CASES, EXOPHORS, type Relation, type Target } from "../../document/relation.ts";
import type { Finding } from "../findings.ts";

/** The document with random relations, including ≒, なし, coreference and links that no system could give. */
export function reannotated(doc: Doc): fc.Arbitrary<Doc> {
  const ids = phrasesOf(doc).all.map(({ phrase }) => phrase.id);
  const target = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.constantFrom(...ids).map((id): Target => ({ kind: "phrase", phrase: phraseId(id), text: "" })),
    },
    { weight: 3, arbitrary: fc.constantFrom(...EXOPHORS).map((referent): Target => ({ kind: "exophor", referent })) },
    { weight: 1, arbitrary: fc.constant<Target>({ kind: "optional" }) },
  );
  const relation: fc.Arbitrary<Relation> = fc.record({ label: fc.constantFrom(...CASES, "ガ≒", "ノ", "="), target });
  const lists = fc.array(fc.array(relation, { maxLength: 3 }), { minLength: ids.length, maxLength: ids.length });
  return lists.map((relations) => ({
    ...doc,
    sentences: doc.sentences.map((sentence) => ({
      ...sentence,
      phrases: sentence.phrases.map((phrase) => ({ ...phrase, relations: relations[ids.indexOf(phrase.id)] })),
    })),
  }));
}

/** A right answer to the ガ of 読んだ in 花子が読んだ。, with some of that changed. */
export function finding(change: Partial<Finding> = {}): Finding {
  const text = "花子が読んだ。";
  const argument = { type: "INTRA_D", name: "花子", span: { start: 0, end: 3 } } as const;
  return {
    document: { id: "story", text, sentenceStarts: [0] },
    sentence: { id: "story-1", text },
    phrase: 1,
    span: { start: 3, end: 7 },
    at: 3,
    predicate: "読む",
    case: "ガ",
    kind: "verbal",
    gold: argument,
    answer: argument,
    outcome: "correct",
    phenomena: [],
    ...change,
  };
}
