import { dismissJobFailure, useJob } from "../../state/models/job.ts";
import { Alert } from "../controls/Alert.tsx";
import { useText } from "../text/useText.ts";
import { LearningCurve } from "./LearningCurve.tsx";

/** How far the job has come, or why the last one failed. */
export function JobCard() {
  const text = useText();
  const { job, failure } = useJob();
  if (failure) {
    return (
      <Alert closeLabel={text.close} onClose={dismissJobFailure}>
        <strong>{text.job.failed(failure.title)}</strong> {failure.message ?? text.job.died}
      </Alert>
    );
  }
  if (!job) return null;
  const { title, run, step, curve, cancel } = job;
  return (
    <section className="card model-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button type="button" className="button" onClick={cancel}>
          {text.cancel}
        </button>
      </header>
      <div className="stack">
        {run && (
          <label>
            <span role="status">{text.job.runs[run.kind](run.number, run.of)}</span>
            <progress value={run.after} />
          </label>
        )}
        <label>
          {step ? text.job.step(step.name) : text.job.starting}
          <progress value={step?.share ?? 0} />
        </label>
        <p className="muted">{text.job.note}</p>
      </div>
      <LearningCurve points={curve} />
    </section>
  );
}
