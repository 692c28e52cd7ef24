import type { ScoredRelation } from "../../core/document/relation.ts";
import { remarkOn, remarksOf, slotSubject } from "../../core/edits/remarks.ts";
import { slicesBy } from "../../core/evaluation/breakdown.ts";
import { writeCsv } from "../../core/evaluation/csv.ts";
import { type ExampleFormat, writeExamples } from "../../core/evaluation/examples.ts";
import { type Facet, type Filter, type SortKey, sorted, without } from "../../core/evaluation/filter.ts";
import { addressOf, type Finding, sideBySide } from "../../core/evaluation/findings.ts";
import type { Cell, Measure } from "../../core/evaluation/scores.ts";
import { type Breakdown, Study } from "../../core/evaluation/study.ts";
import { countedFilter, type Grouping, omissionsBy } from "../../core/evaluation/usage.ts";
import { slotsFile, writeSlots } from "../../core/formats/slots.ts";
import type { Provenance, Table } from "../../core/tables/table.ts";
import { Recent } from "../recent.ts";
import type { OpenCorpus } from "../session/open-corpus.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { pageOf } from "./paging.ts";

/** A run, perhaps beside another, as far as they have come. */
export interface Subject {
  readonly run: RunId;
  readonly against?: RunId;
  /** The higher of their versions. */
  readonly version: number;
  /** The corpus's, which rises with each tag and note. */
  readonly revision: number;
  /** Each tag's name and title. */
  readonly tags: readonly (readonly [string, string])[];
}

/** Some of a subject's slots, in some order. */
export interface Query {
  readonly subject: Subject;
  readonly filter: Filter;
  readonly sort?: SortKey;
  readonly descending: boolean;
  /** What to count omissions by, if the run lists one annotation's arguments. */
  readonly per?: Grouping;
}

function withRemarks(findings: readonly Finding[], corpus: OpenCorpus, index: number, titles: Map<string, string>) {
  const remarks = remarksOf(corpus.standing(index)).filter(({ subject }) => subject.queue === "errors");
  if (remarks.length === 0) return findings;
  const bySlot = new Map(remarks.map((remark) => [`${remark.at} ${remark.subject.topic}`, remark]));
  return findings.map((finding): Finding => {
    const remark = bySlot.get(`${finding.span.start} ${finding.case}`);
    if (!remark) return finding;
    return { ...finding, tags: remark.tags?.map((name) => titles.get(name) ?? name), note: remark.note };
  });
}

/** Two runs are compared on the documents that both have answered. `reached` counts those that both have come to. */
function studyOf(session: Session, { run, against, tags }: Subject) {
  const [ours, theirs] = [session.runs.get(run).scored(), against && session.runs.get(against).scored()];
  const [corpus, titles] = [session.corpus(run.corpus), new Map(tags)];
  function findingsAt(index: number) {
    const [document, other] = [ours[index], theirs?.[index]];
    if (!theirs) return document?.findings;
    const isPaired = document?.answered && other?.answered;
    return isPaired && document.findings && other.findings ? sideBySide(document.findings, other.findings) : undefined;
  }
  const documents = ours.flatMap((_, index) => {
    const findings = findingsAt(index);
    return findings ? [withRemarks(findings, corpus, index, titles)] : [];
  });
  const reached = ours.filter((document, index) => document && (!theirs || theirs[index])).length;
  return { study: new Study(documents, against !== undefined), reached };
}

export function errorsApi(session: Session) {
  const studies = new Recent<ReturnType<typeof studyOf>>(1);
  const studied = (subject: Subject) => studies.get(subject, () => studyOf(session, subject));
  const rowsOf = ({ subject, filter, sort, descending }: Query) =>
    sorted(studied(subject).study.select(filter), sort, descending);
  return {
    /** The tables, and the rows of one page: the one that has `slot`, if the list does. `found` is that slot's row. */
    report(query: Query, breakdown: Breakdown, page: number, pageSize: number, slot?: string) {
      const { study, reached } = studied(query.subject);
      const { passing, ...tables } = study.report(query.filter, breakdown);
      const rows = sorted(passing, query.sort, query.descending);
      const place = slot === undefined ? -1 : rows.findIndex((finding) => addressOf(finding) === slot);
      const found = place < 0 ? undefined : place;
      const per = query.per === "speaker" && !study.hasSpeakers ? "predicate" : query.per;
      const omissions = per && omissionsBy(per, study.select(countedFilter(query.filter, per)));
      return {
        ...tables,
        omissions,
        reached,
        found,
        ...pageOf(rows, place < 0 ? page : Math.floor(place / pageSize), pageSize),
      };
    },

    interval: (subject: Subject, kind: string | undefined, cell: Cell, measure: Measure) =>
      studied(subject).study.interval(kind, cell, measure),

    /** How many of the query's slots have each value of a facet. */
    choices: ({ subject, filter }: Query, facet: Facet) =>
      slicesBy(facet, studied(subject).study.select(without(filter, facet))),

    csv: (query: Query, provenance: Provenance) =>
      new Blob([writeCsv(rowsOf(query), provenance)], { type: "text/csv" }),

    /** The same lines as `--to slots` has for these rows. */
    slotsCsv: (query: Query, source: string) =>
      new Blob(
        slotsFile([
          writeSlots(
            rowsOf(query).flatMap(({ slot }) => slot ?? []),
            source,
          ),
        ]),
        { type: "text/csv" },
      ),

    examples: (query: Query, format: ExampleFormat, source: Pick<Table, "title" | "provenance">) =>
      writeExamples(rowsOf(query), format, source),

    /** What the user has said of the slot whose phrase holds the character `at`. */
    slotRemark(corpus: number, document: string, at: number, relation: ScoredRelation) {
      const standing = session.journal(corpus).ledger.standing(document);
      const subject = slotSubject(standing.doc, "errors", at, relation);
      return { subject, tags: remarkOn(standing, subject).tags ?? [] };
    },
  };
}
