import { memo } from "react";
import { useAwaitedModel } from "../../state/app/needs.ts";
import { type Corpus, useCorpus } from "../../state/corpora/corpora.ts";
import { type Report, useReport } from "../../state/errors/report.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useShownRuns } from "../../state/runs/run-list.ts";
import { Notice } from "../controls/Notice.tsx";
import { Opening } from "../opening/Opening.tsx";
import { useRunTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { Loading } from "../workspace/Loading.tsx";
import { NoCorpus } from "../workspace/NoCorpus.tsx";
import { BreakdownCard } from "./BreakdownCard.tsx";
import { Concordance } from "./Concordance.tsx";
import { ConfusionCard } from "./ConfusionCard.tsx";
import { FilterBar } from "./FilterBar.tsx";
import { Headline } from "./Headline.tsx";
import { OmissionsCard } from "./OmissionsCard.tsx";
import { RunBar } from "./RunBar.tsx";
import { ScoreCard } from "./ScoreCard.tsx";
import { TagBar } from "./TagBar.tsx";
import "./errors.css";

/** A run's scores and errors, or the counts and the concordance of an annotation's omitted arguments. */
export function ErrorsScreen() {
  const file = useRoute((route) => route.file);
  const corpus = useCorpus();
  return (
    <main className="errors">
      <Opening />
      {corpus ? <Analysis corpus={corpus} /> : <NoCorpus file={file} />}
    </main>
  );
}

function Analysis({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const runs = useShownRuns(corpus);
  const awaited = useAwaitedModel();
  const { report, failure } = useReport(corpus, useRunTitle());

  function content() {
    if (awaited) return <Loading model={awaited} />;
    if (failure) {
      return (
        <Notice failed title={text.errors.failed}>
          <p>{failure}</p>
        </Notice>
      );
    }
    if (!report) return <p className="muted waiting">{text.loading.analysing}</p>;
    return <Findings corpus={corpus} report={report} />;
  }
  return (
    <>
      <RunBar corpus={corpus} runs={runs} report={report} />
      {content()}
    </>
  );
}

const Findings = memo(function Findings({ corpus, report }: { readonly corpus: Corpus; readonly report: Report }) {
  if (report.annotator) {
    return (
      <>
        <OmissionsCard report={report} />
        <FilterBar report={report} />
        <Concordance report={report} />
      </>
    );
  }
  return (
    <>
      <Headline report={report} />
      <div className="error-cards">
        <ScoreCard report={report} />
        <BreakdownCard report={report} />
        <ConfusionCard report={report} />
      </div>
      <FilterBar report={report} />
      <TagBar corpus={corpus} report={report} />
      <Concordance report={report} />
    </>
  );
});
