import { slicesBy } from "../../core/evaluation/breakdown.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import { type Facet, type Filter, type SortKey, sorted, without } from "../../core/evaluation/filter.ts";
import { sideBySide } from "../../core/evaluation/findings.ts";
import type { Cell, Measure } from "../../core/evaluation/scores.ts";
import { type Breakdown, Study } from "../../core/evaluation/study.ts";
import { Recent } from "../recent.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { pageOf } from "./paging.ts";

/** A run, perhaps beside another, as far as they have come. */
export interface Subject {
  readonly run: RunId;
  readonly against?: RunId;
  /** The higher of their versions. */
  readonly version: number;
}

/** Some of a subject's slots, in some order. */
export interface Query {
  readonly subject: Subject;
  readonly filter: Filter;
  readonly sort?: SortKey;
  readonly descending: boolean;
}

/** Two runs are compared on the documents that both have answered. `reached` counts those that both have come to. */
function studyOf({ runs }: Session, { run, against }: Subject) {
  const [ours, theirs] = [runs.get(run).scored(), against && runs.get(against).scored()];
  const documents = ours.flatMap((document, index) => {
    if (!theirs) return document?.findings ? [document.findings] : [];
    const other = theirs[index];
    const isPaired = document?.answered && other?.answered;
    return isPaired && document.findings && other.findings ? [sideBySide(document.findings, other.findings)] : [];
  });
  const reached = ours.filter((document, index) => document && (!theirs || theirs[index])).length;
  return { study: new Study(documents, against !== undefined), reached };
}

export function errorsApi(session: Session) {
  const studies = new Recent<ReturnType<typeof studyOf>>(1);
  const studied = (subject: Subject) => studies.get(subject, () => studyOf(session, subject));
  return {
    /** The tables, and the rows of one page. */
    report({ subject, filter, sort, descending }: Query, breakdown: Breakdown, page: number, pageSize: number) {
      const { study, reached } = studied(subject);
      const { passing, ...tables } = study.report(filter, breakdown);
      return { ...tables, reached, ...pageOf(sorted(passing, sort, descending), page, pageSize) };
    },

    interval: (subject: Subject, kind: string | undefined, cell: Cell, measure: Measure) =>
      studied(subject).study.interval(kind, cell, measure),

    /** How many of the query's slots have each value of a facet. */
    choices: ({ subject, filter }: Query, facet: Facet) =>
      slicesBy(facet, studied(subject).study.select(without(filter, facet))),

    csv: ({ subject, filter, sort, descending }: Query) =>
      new Blob([writeCsv(sorted(studied(subject).study.select(filter), sort, descending))], { type: "text/csv" }),
  };
}
