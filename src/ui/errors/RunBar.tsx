import { locate } from "../../core/errors.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { changesIn } from "../../state/corpora/corpora.ts";
import type { Report } from "../../state/errors/report.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { useImportReport } from "../../state/runs/imported.ts";
import type { NamedRun, ShownRuns } from "../../state/runs/run-list.ts";
import { type Run, setStopped, summaryOf, useRuns } from "../../state/runs/runs.ts";
import { RunMenus, RunNotices } from "../runs/RunMenus.tsx";
import { useRunTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { LeftOut, Unpaired } from "../workspace/LeftOut.tsx";
import { ListSwitch } from "./ListSwitch.tsx";

interface Props {
  readonly corpus: Corpus;
  readonly runs: ShownRuns;
  readonly report?: Report;
}

/** Which runs are shown, how far they have come, and what their scores were measured on. */
export function RunBar({ corpus, runs, report }: Props) {
  const text = useText();
  const both = runs.against ? [runs.run, runs.against] : [runs.run];
  if ("annotator" in runs.run.id) {
    return (
      <div className="run-bar">
        <ListSwitch corpus={corpus} />
        {runs.run.id.annotator === "model" && <p className="muted">{text.usage.byModel}</p>}
        <Cautions corpus={corpus} />
        <RunProgress corpus={corpus} runs={both} report={report} />
      </div>
    );
  }
  return (
    <>
      <div className="run-bar">
        <ListSwitch corpus={corpus} />
        <RunMenus corpus={corpus} runs={runs} />
        {both.map((run) => (
          <NotScored key={run.name} run={run} />
        ))}
        <Cautions corpus={corpus} />
        <WithoutGold corpus={corpus} run={runs.run} />
        <RunProgress corpus={corpus} runs={both} report={report} />
      </div>
      <RunNotices missing={runs.missing} />
    </>
  );
}

function NotScored({ run: { id, name } }: { readonly run: NamedRun }) {
  const text = useText();
  const { unpaired = [], unplaced = 0, rows = [] } = useImportReport(id) ?? {};
  return (
    <>
      <Unpaired
        of={name}
        note={text.errors.unpairedNote}
        documents={unpaired.map(({ id, why }) => ({ id, why: text.errors.mismatches[why] }))}
      />
      <LeftOut
        of={name}
        title={text.runs.unplaced(unplaced)}
        note={text.runs.unplacedNote(rows.length, unplaced)}
        items={rows.map((row) => ({ id: locate(row, ""), why: text.language === "ja" ? row.japanese : row.message }))}
      />
    </>
  );
}

function Cautions({ corpus: { receipt } }: { readonly corpus: Corpus }) {
  const text = useText();
  const items = (receipt?.cautions ?? []).map((caution) => ({ id: text.opening.warning(caution), why: "" }));
  return <LeftOut title={text.corpus.warnings(items.length)} note={text.errors.cautionsNote} items={items} />;
}

function WithoutGold({ corpus, run }: { readonly corpus: Corpus; readonly run: NamedRun }) {
  const { errors } = useText();
  const [{ results }] = useRuns([run.id]);
  const items = corpus.documents.flatMap(({ id }, index) => {
    const result = results.get(index);
    return result && !result.counts && !result.refused ? { id, why: "" } : [];
  });
  return <LeftOut title={errors.withoutGold(items.length)} note={errors.withoutGoldNote} items={items} />;
}

function RunProgress({ corpus, runs, report }: Omit<Props, "runs"> & { readonly runs: readonly NamedRun[] }) {
  const text = useText();
  const progress = useRuns(runs.map(({ id }) => id));
  const all = corpus.documents.length;
  const done = report?.reached ?? 0;
  const changes = changesIn(corpus);
  const stopped = progress.some((run) => run.stopped);
  const titleOf = useRunTitle();
  function cautionsOf(run: Run, place: number) {
    const { trainedOn, conventionsDiffer, refused } = summaryOf(run);
    const own = [
      trainedOn > 0 && text.corpus.trainedOn(trainedOn),
      conventionsDiffer > 0 && text.opening.conventionsDiffer(conventionsDiffer),
      refused > 0 && text.corpus.refused(refused),
      run.failure?.[text.language],
    ].filter(Boolean);
    return own.length > 0 && runs.length > 1 ? [`${titleOf(runs[place])}:`, ...own] : own;
  }
  const cautions = [corpus.file === SAMPLE && text.corpus.sampleNote, ...progress.flatMap(cautionsOf)].filter(Boolean);
  function pause() {
    for (const { id } of runs) setStopped(id, !stopped);
  }
  return (
    <div className="standing muted numeral">
      {report && done === all ? (
        <span>
          {report.annotator
            ? text.corpus.documents(report.documents)
            : text.errors[runs.length > 1 ? "compared" : "measured"](report.documents)}
        </span>
      ) : (
        <>
          <span>{text.corpus.progress(done, all)}</span>
          <progress value={done} max={all} aria-label={text.corpus.progress(done, all)} />
          <button type="button" className="quiet-button" onClick={pause}>
            {stopped ? text.corpus.resume : text.corpus.stop}
          </button>
        </>
      )}
      {changes > 0 && <span>{text.editor.corrected(changes)}</span>}
      {cautions.length > 0 && <span className="caution">{cautions.join(" ")}</span>}
    </div>
  );
}
