import { useMemo } from "react";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { useModelName } from "../../state/models/stored.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { modeOf } from "../../state/route/fields/editing.ts";
import { routeTo, useRoute, visit } from "../../state/route/navigation.ts";
import type { NamedRun } from "../../state/runs/run-list.ts";
import { type Run, setStopped, summaryOf, useChosenRun } from "../../state/runs/runs.ts";
import { figure } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { Warnings } from "./Warnings.tsx";

/** What the corpus is, and how far the model has come through it or how well it did. */
export function RunSummary({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const { run, named } = useChosenRun(corpus);
  const warnings = useMemo(
    () => [...(corpus.receipt?.cautions ?? []), ...corpus.documents.flatMap((listing) => listing.warnings)],
    [corpus],
  );
  const [done, all] = [run.results.size, corpus.documents.length];

  const isBlind = useRoute((route) => modeOf(route) === "blind");
  const finished = corpus.documents.filter((listing) => listing.done).length;

  function status() {
    if (isBlind) return null;
    if (corpus.file === SAMPLE) return <p className="muted">{text.corpus.sampleNote}</p>;
    if (!corpus.annotated) {
      return (
        <>
          <p className="muted">{text.corpus.noGold}</p>
          <button type="button" className="button" onClick={() => visit(routeTo("errors"))}>
            {text.usage.open}
          </button>
        </>
      );
    }
    if (done === all) return <Score run={run} named={named} someDone={finished > 0} />;
    return (
      <>
        <div className="summary-line">
          <span className="muted numeral">{text.corpus.progress(done, all)}</span>
          <button type="button" className="quiet-button" onClick={() => setStopped(named.id, !run.stopped)}>
            {run.stopped ? text.corpus.resume : text.corpus.stop}
          </button>
        </div>
        <progress value={done} max={all} aria-label={text.corpus.progress(done, all)} />
        {run.failure && <p className="caution">{run.failure[text.language]}</p>}
      </>
    );
  }
  return (
    <div className="run-summary">
      <div className="summary-line">
        <strong>{text.corpus.documents(all)}</strong>
        <Warnings warnings={warnings} />
      </div>
      {finished > 0 && (
        <label className="numeral">
          {text.editor.progress(finished, all)}
          <progress className="finished" value={finished} max={all} />
        </label>
      )}
      {status()}
    </div>
  );
}

function Score({
  run,
  named: { name, made },
  someDone,
}: {
  readonly run: Run;
  readonly named: NamedRun;
  readonly someDone: boolean;
}) {
  const text = useText();
  const nameOf = useModelName();
  const { f1, uncorrected, scored, refused, trainedOn, conventionsDiffer } = useMemo(() => summaryOf(run), [run]);
  return (
    <>
      <p className="muted">
        <strong className="score numeral">F1 {figure(f1)}</strong>{" "}
        {made
          ? text.corpus.score(scored, nameOf(made.model), text.shell.parses[made.parse])
          : text.runs.score(scored, name)}
      </p>
      {typeof uncorrected === "number" && (
        <p className="numeral">{text.editor.uncorrected(f1?.toFixed(2) ?? "—", uncorrected.toFixed(2))}</p>
      )}
      {someDone && <p className="muted">{text.editor.selfScored}</p>}
      {trainedOn > 0 && <p className="caution">{text.corpus.trainedOn(trainedOn)}</p>}
      {conventionsDiffer > 0 && <p className="caution">{text.opening.conventionsDiffer(conventionsDiffer)}</p>}
      {refused > 0 && <p className="caution">{text.corpus.refused(refused)}</p>}
    </>
  );
}
