import { slicesBy } from "../../core/evaluation/breakdown.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import { type Facet, type Filter, type SortKey, sorted, without } from "../../core/evaluation/filter.ts";
import { sideBySide } from "../../core/evaluation/findings.ts";
import type { Cell, Measure } from "../../core/evaluation/scores.ts";
import { type Breakdown, Study } from "../../core/evaluation/study.ts";
import { pageOf } from "./paging.ts";
import { type RunId, scoredBy } from "./runs.ts";

/** A run, perhaps beside another, over the corpus's first `reached` documents. */
export interface Subject {
  readonly run: RunId;
  readonly against?: RunId;
  readonly reached: number;
  /** Rises when an edited document has been scored again. */
  readonly revision: number;
}

/** Some of a subject's slots, in some order. */
export interface Query {
  readonly subject: Subject;
  readonly filter: Filter;
  readonly sort?: SortKey;
  readonly descending: boolean;
}

let last: { readonly key: string; readonly study: Study } | undefined;

/** Two runs are compared on the documents that both have answered. */
function documentsOf({ run, against, reached }: Subject) {
  const ours = scoredBy(run).slice(0, reached);
  if (!against) return ours.flatMap((document) => (document ? [document.findings] : []));
  const theirs = scoredBy(against);
  return ours.flatMap((document, index) => {
    const other = theirs[index];
    return document?.answered && other?.answered ? [sideBySide(document.findings, other.findings)] : [];
  });
}

function studyOf(subject: Subject): Study {
  const key = JSON.stringify(subject);
  if (last?.key !== key) last = { key, study: new Study(documentsOf(subject), subject.against !== undefined) };
  return last.study;
}

export const errorsApi = {
  /** The tables, and the rows of one page. */
  report({ subject, filter, sort, descending }: Query, breakdown: Breakdown, page: number, pageSize: number) {
    const { passing, ...tables } = studyOf(subject).report(filter, breakdown);
    return { ...tables, ...pageOf(sorted(passing, sort, descending), page, pageSize) };
  },

  interval: (subject: Subject, kind: string | undefined, cell: Cell, measure: Measure) =>
    studyOf(subject).interval(kind, cell, measure),

  /** What each value of a facet would leave of the query. */
  choices: ({ subject, filter }: Query, facet: Facet) =>
    slicesBy(facet, studyOf(subject).select(without(filter, facet))),

  csv: ({ subject, filter, sort, descending }: Query) =>
    new Blob([writeCsv(sorted(studyOf(subject).select(filter), sort, descending))], { type: "text/csv" }),
};
