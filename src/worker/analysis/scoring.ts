import { conventionOf, type Doc } from "../../core/document/document.ts";
import { outlineOf } from "../../core/document/outline.ts";
import { type Case, isCase } from "../../core/document/relation.ts";
import { InputError } from "../../core/errors.ts";
import { isError } from "../../core/evaluation/compare.ts";
import { type Annotation, type Finding, findingsOf, nounFindingsOf } from "../../core/evaluation/findings.ts";
import { type Counts, countsOf } from "../../core/evaluation/scores.ts";
import { predictionsOf } from "../../core/imports/answers.ts";
import { type Doubt, doubtsOf } from "../../core/review/doubts.ts";
import type { Parse } from "../../core/syntax/parse.ts";
import type { Parser } from "../../core/syntax/parser.ts";

export interface GoldDocument {
  /** Its name in the corpus. */
  readonly name: string;
  readonly gold: Doc;
  /** Gold as its file has it, if it has been edited. */
  readonly original?: Doc;
}

/** What the page is told of a scored document. */
export interface Score {
  /** Each names its slot by a character of the predicate, which outlives a change of parse. */
  readonly errors: readonly { readonly at: number; readonly case: Case }[];
  /** Over all slots. Absent without gold, or if the analyzer refused the document. */
  readonly counts?: Counts;
  /** Against the `original`. */
  readonly uncorrected?: Counts;
  readonly refused?: boolean;
  readonly trainedOn?: boolean;
  /** One side marks cases as written, and the other for the base form. */
  readonly conventionsDiffer?: boolean;
}

/** A document without gold, or one that the analyzer refused, has only its `score`. */
export interface Scored {
  readonly score: Score;
  readonly findings?: readonly Finding[];
  readonly doubts?: readonly Doubt[];
  /** If not, all its slots are missed. */
  readonly answered?: boolean;
}

/** A run's annotation of a document, if it has one. `trees` is the parse of gold's own trees. */
type AnnotationOf = (gold: Doc, trees: Parse) => Promise<Annotation | undefined>;

export async function scoreDocument(
  { name, gold, original }: GoldDocument,
  parse: Parser,
  annotationOf: AnnotationOf,
): Promise<Scored> {
  async function against(doc: Doc) {
    const trees = parse(outlineOf(doc, "trees"));
    const annotation = await annotationOf(doc, trees);
    const named = [{ ...doc, id: name }, trees, annotation] as const;
    return { annotation, findings: findingsOf(...named), nouns: nounFindingsOf(...named) };
  }
  try {
    const { annotation, findings, nouns } = await against(gold);
    const score = {
      errors: findings.flatMap(({ at, case: name, outcome }) =>
        isError(outcome) && isCase(name) ? { at, case: name } : [],
      ),
      counts: countsOf(findings),
      uncorrected: original && countsOf((await against(original)).findings),
      trainedOn: annotation?.trainedOn,
      conventionsDiffer: annotation && conventionOf(annotation.document) !== conventionOf(gold),
    };
    const predictions = annotation?.confidences?.size ? predictionsOf(annotation) : undefined;
    const doubts = doubtsOf(name, gold, annotation && { ...annotation, predictions, ...annotation.stages });
    return { score, findings: [...findings, ...nouns], doubts, answered: annotation !== undefined };
  } catch (error) {
    if (error instanceof InputError) return { score: { errors: [], refused: true } };
    throw error;
  }
}
