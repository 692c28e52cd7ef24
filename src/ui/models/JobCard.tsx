import { useJob } from "../../state/models/job.ts";
import { useText } from "../text/useText.ts";
import { LearningCurve } from "./LearningCurve.tsx";

/** The form's button is at its foot, from where the card would be out of sight. */
const bringIntoView = (card: HTMLElement | null) => void card?.scrollIntoView({ block: "nearest" });

/** How far the job has come. */
export function JobCard() {
  const text = useText();
  const { job } = useJob();
  if (!job) return null;
  const { title, run, step, curve, cancel } = job;
  return (
    <section ref={bringIntoView} className="card model-card" aria-label={title}>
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
