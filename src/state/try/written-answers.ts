import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { CASES, type Case, EXOPHORS, type Exophor, type Slot } from "../../core/document/relation.ts";
import type { DocumentIndex } from "../document/document-index.ts";

export const OUTSIDE = [...EXOPHORS, "none"] as const;

/** A slot and its answer in an address: `11.ガ.0`. The numbers are characters of the text, which outlive an analysis. */
export interface WrittenAnswer {
  readonly at: number;
  readonly case: Case;
  readonly answer: number | Exophor | "none";
}

export const writeAnswers = (answers: readonly WrittenAnswer[]) =>
  answers.map((each) => [each.at, each.case, each.answer].join(".")).join("_") || undefined;

/** What cannot be read is left out, as with any other field of an address. */
export const readAnswers = (written = ""): WrittenAnswer[] =>
  written.split("_").flatMap((each) => {
    const [, at, label, offset, word] = /^(\d+)\.(.+)\.(?:(\d+)|(.+))$/.exec(each) ?? [];
    const name = CASES.find((known) => known === label);
    const answer = offset ? Number(offset) : OUTSIDE.find((known) => known === word);
    return name && answer !== undefined ? { at: Number(at), case: name, answer } : [];
  });

export type AnsweredSlot = Slot & { readonly answer: Answer };

export const writtenOf = (
  { phrases }: DocumentIndex,
  { predicate, case: name, answer }: AnsweredSlot,
): WrittenAnswer => ({
  at: phrases.get(predicate).start,
  case: name,
  answer: typeof answer === "number" ? phrases.get(answer).start : answer,
});

/** Those that lie within the text. */
export const placeAnswers = (docIndex: DocumentIndex, written: string | undefined): AnsweredSlot[] =>
  readAnswers(written).flatMap((each) => {
    const predicate = docIndex.phraseAt(each.at)?.phrase.id;
    const answer = typeof each.answer === "number" ? docIndex.phraseAt(each.answer)?.phrase.id : each.answer;
    return predicate === undefined || answer === undefined ? [] : { predicate, case: each.case, answer };
  });
