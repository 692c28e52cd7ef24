import { sum } from "d3-array";
import { useState } from "react";
import type { Corpus } from "../../state/corpora.ts";
import { SAMPLE } from "../../state/fields/corpus.ts";
import { chooseFiles } from "../../state/files.ts";
import { useModelName } from "../../state/models/stored.ts";
import type { Report } from "../../state/report.ts";
import { importRun, type NamedRun, runsOver, type shownRuns, showRuns, useAddedRuns } from "../../state/roster.ts";
import { runOf, setStopped, summaryOf, useRuns } from "../../state/runs.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

interface Props {
  readonly corpus: Corpus;
  readonly runs: ReturnType<typeof shownRuns>;
  readonly report?: Report;
}

/** Which runs are shown, how far they have come, and what their scores were measured on. */
export function RunBar({ corpus, runs: { run, against, missing }, report }: Props) {
  const text = useText();
  const { importing, failure } = useAddedRuns();
  const nameOf = useModelName();
  const titleOf = ({ name, made }: NamedRun) => (made ? text.errors.modelRun(nameOf(made.model), made.parse) : name);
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
        {both.map((each) => (
          <Unpaired key={each.name} run={each} />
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
        <div className="banner" role="alert">
          <p>
            <strong>{text.corpus.failed}</strong> {failure}
          </p>
          <button type="button" className="button" onClick={() => useAddedRuns.setState({ failure: undefined })}>
            {text.close}
          </button>
        </div>
      )}
    </>
  );
}

function Standing({ corpus, runs, report }: Omit<Props, "runs"> & { readonly runs: readonly NamedRun[] }) {
  const text = useText();
  const every = useRuns();
  const progress = runs.map(({ id }) => runOf(every, id));
  const all = corpus.documents.length;
  const done = report?.query.subject.reached ?? 0;
  const changes = sum(corpus.documents, (listing) => listing.changes);
  const stopped = progress.some((run) => run.stopped);
  const most = (field: "trainedOn" | "conventionsDiffer" | "refused") =>
    Math.max(...progress.map((run) => summaryOf(run)[field]));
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

function Unpaired({ run: { name, unpaired = [] } }: { readonly run: NamedRun }) {
  const text = useText();
  const [open, setOpen] = useState(false);
  if (unpaired.length === 0) return null;
  const title = text.errors.unpaired(unpaired.length);
  return (
    <>
      <button type="button" className="button caution" onClick={() => setOpen(true)}>
        ⚠ {title}
      </button>
      {open && (
        <Dialog title={`${name}: ${title}`} closeLabel={text.close} onClose={() => setOpen(false)}>
          <p className="muted">{text.errors.unpairedNote}</p>
          <ol className="unpaired">
            {[...unpaired.entries()].map(([place, { id, why }]) => (
              <li key={place}>
                {id} <span className="muted">{text.errors.mismatches[why]}</span>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
