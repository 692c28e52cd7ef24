import { sum } from "d3-array";
import { chooseFiles } from "../../state/app/files.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import type { Report } from "../../state/errors/report.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import {
  importRun,
  type NamedRun,
  runsOver,
  type shownRuns,
  showRuns,
  useImportedRuns,
} from "../../state/runs/run-list.ts";
import { setStopped, useRuns } from "../../state/runs/runs.ts";
import { Alert } from "../controls/Alert.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useRunTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { Unpaired } from "../workspace/Unpaired.tsx";

interface Props {
  readonly corpus: Corpus;
  readonly runs: ReturnType<typeof shownRuns>;
  readonly report?: Report;
}

/** Which runs are shown, how far they have come, and what their scores were measured on. */
export function RunBar({ corpus, runs: { run, against, missing }, report }: Props) {
  const text = useText();
  const { importing, failure } = useImportedRuns();
  const titleOf = useRunTitle();
  const importItem = (as: "run" | "against") => ({
    name: text.errors.import,
    note: text.errors.importNote,
    run: () => chooseFiles((files) => importRun(corpus, files, as)),
  });
  const shown = runsOver(corpus).map((each) => ({
    name: titleOf(each),
    chosen: each.name === run.name,
    run: () => showRuns({ ...each.made, run: each.made ? undefined : each.name }),
  }));
  const rivals = [undefined, ...runsOver(corpus).filter(({ name }) => name !== run.name)].map((each) => ({
    name: each ? titleOf(each) : text.errors.nothing,
    chosen: each?.name === against?.name,
    run: () => showRuns({ against: each?.name }),
  }));
  const both = against ? [run, against] : [run];
  return (
    <>
      <div className="run-bar">
        <Menu items={[...shown, importItem("run")]}>
          <span className="muted">{text.errors.run}</span> <span className="run-name clipped">{titleOf(run)}</span>
        </Menu>
        <Menu items={[...rivals, importItem("against")]}>
          <span className="muted">{text.errors.against}</span>{" "}
          <span className="run-name clipped">{against ? titleOf(against) : text.errors.nothing}</span>
        </Menu>
        {both.map(({ name, unpaired = [] }) => (
          <Unpaired
            key={name}
            of={name}
            note={text.errors.unpairedNote}
            documents={unpaired.map(({ id, why }) => ({ id, why: text.errors.mismatches[why] }))}
          />
        ))}
        <Standing corpus={corpus} runs={both} report={report} />
      </div>
      {importing && <p className="banner">{text.errors.importing(importing)}</p>}
      {missing && !importing && (
        <p className="banner" data-warning>
          {text.errors.missing(missing)}
        </p>
      )}
      {failure && (
        <Alert closeLabel={text.close} onClose={() => useImportedRuns.setState({ failure: undefined })}>
          <strong>{text.corpus.failed}</strong> {failure}
        </Alert>
      )}
    </>
  );
}

function Standing({ corpus, runs, report }: Omit<Props, "runs"> & { readonly runs: readonly NamedRun[] }) {
  const text = useText();
  const progress = useRuns(runs.map(({ id }) => id));
  const all = corpus.documents.length;
  const done = report?.reached ?? 0;
  const changes = sum(corpus.documents, (listing) => listing.changes);
  const stopped = progress.some((run) => run.stopped);
  const most = (field: "trainedOn" | "conventionsDiffer" | "refused") =>
    Math.max(...progress.map(({ results }) => [...results.values()].filter((result) => result[field]).length));
  const cautions = [
    corpus.file === SAMPLE && text.corpus.sampleNote,
    most("trainedOn") > 0 && text.corpus.trainedOn(most("trainedOn")),
    most("conventionsDiffer") > 0 && text.opening.conventionsDiffer(most("conventionsDiffer")),
    most("refused") > 0 && text.corpus.refused(most("refused")),
    ...progress.map(({ failure }) => failure),
  ].filter(Boolean);
  function pause() {
    for (const { id } of runs) setStopped(id, !stopped);
  }
  return (
    <div className="standing muted numeral">
      {report && done === all ? (
        <span>{text.errors[runs.length > 1 ? "compared" : "measured"](report.documents)}</span>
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
