import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useLayoutEffect } from "react";
import type { Facet } from "../../core/evaluation/filter.ts";
import { FILE_SOURCE } from "../../core/formats/slots.ts";
import type { Query } from "../../worker/api/errors.ts";
import { failureTextIfAny } from "../app/failures.ts";
import { coalesce, queryClient, useDrawn } from "../app/queries.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { PAGE_SIZE, pageNumberOf, useRowWithin } from "../route/paging.ts";
import type { RouteOf } from "../route/route.ts";
import { type NamedRun, useShownRuns } from "../runs/run-list.ts";
import { type Run, useRuns } from "../runs/runs.ts";
import { listFilterOf } from "./filters.ts";
import { type ErrorTag, useTags } from "./tags.ts";

type Question = NonNullable<ReturnType<typeof questionOf>>;

/** What the Errors screen shows, with the question that it answers. */
export type Report = Awaited<ReturnType<typeof worker.report>> & Question;

/** Undefined until the runs have reached a document. */
function questionOf(corpus: Corpus, route: RouteOf<"errors">, shown: Shown, runs: readonly Run[]) {
  if (runs.some(({ results }) => results.size === 0)) return undefined;
  const [run, against] = shown.runs;
  const annotator = "annotator" in run.id ? run.id.annotator : undefined;
  const query: Query = {
    subject: {
      run: run.id,
      against: against?.id,
      version: Math.max(...runs.map(({ version }) => version)),
      revision: corpus.revision,
      tags: shown.tags.map(({ name, title }) => [name, title]),
    },
    filter: listFilterOf(route, annotator),
    per: annotator && route.per,
    sort: route.sort,
    descending: route.order === "descending",
  };
  const documents = corpus.documents.length;
  const settled = runs.every(({ results }) => results.size === documents) || runs.some(({ stopped }) => stopped);
  /** What an export says that it is of. */
  const source = {
    corpus: corpus.name,
    run: annotator === "annotation" ? FILE_SOURCE : shown.titleOf(run),
    against: against && shown.titleOf(against),
    documents,
  };
  const slot = route.row === undefined ? undefined : route.slot;
  const hasStages = !annotator && run.made !== undefined && route.relation === undefined;
  const by = route.by === "stages" && !hasStages ? (route.relation ? "slices" : "phenomena") : route.by;
  return { query, annotator, source, hasStages, by, measure: route.measure, page: pageNumberOf(route), slot, settled };
}

interface Shown {
  readonly runs: readonly NamedRun[];
  readonly tags: readonly ErrorTag[];
  titleOf(run: NamedRun): string;
}

async function ask(question: Question): Promise<Report> {
  const { query, by, page, slot } = question;
  return { ...(await worker.report(query, by, page, PAGE_SIZE, slot)), ...question };
}

const drawn: { current?: Report } = {};

export const presentReport = () => drawn.current;

/** While the next report is on its way the last one stays, if it is of the same runs. */
export function useReport(corpus: Corpus, titleOf: Shown["titleOf"]) {
  const { run, against } = useShownRuns(corpus);
  const shown = { runs: against ? [run, against] : [run], tags: useTags(), titleOf };
  const question = questionOf(corpus, useRoute(), shown, useRuns(shown.runs.map(({ id }) => id)));
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["report", question],
    queryFn: question ? ({ signal }) => coalesce("report", signal, () => ask(question)) : skipToken,
    placeholderData: keepPreviousData,
  });
  const subject = data?.query.subject;
  const isOfRuns = JSON.stringify([subject?.run, subject?.against]) === JSON.stringify([run.id, against?.id]);
  const report = question && isOfRuns ? data : undefined;
  useDrawn(drawn, report);
  useRowWithin(report?.settled && !isPlaceholderData ? report.matches : undefined);
  const found = isPlaceholderData ? undefined : report?.found;
  useLayoutEffect(() => {
    if (found !== undefined) amend({ row: found });
  }, [found]);
  return { report, failure: failureTextIfAny(error) };
}

export const choicesOf = ({ query }: Report, facet: Facet) =>
  queryClient.query({ queryKey: ["choices", query, facet], queryFn: () => worker.choices(query, facet) });
