import { useRef } from "react";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { slotKey } from "../../core/inspection/overlay.ts";
import type { OverlaySlot } from "../../state/document/document-index.ts";
import { useEvidence } from "../../state/document/evidence.ts";
import { askWhyNot, pickPhrase, selectSlot } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { finalAnswer } from "../../state/try/corrected.ts";
import { ourAnswersIn } from "../../state/try/examples.ts";
import { blanksOf, startExercise } from "../../state/try/exercise.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { type Mark, marksOf } from "../document/marks.ts";
import { restoredArgument, restoredText } from "../document/restore.ts";
import { SaveMenu } from "../document/SaveMenu.tsx";
import { useText } from "../text/useText.ts";
import { CopyLink } from "./CopyLink.tsx";
import { plainName } from "./names.ts";
import { Passage } from "./Passage.tsx";

/** How a φ may look, and the sample of each in the legend. */
const SIGNS = { model: "", unsure: "?", mistaken: "✕", corrected: "✎" } as const;
type Status = keyof typeof SIGNS;

/** The text with its omitted arguments put back. */
export function Restored({ view }: { readonly view: View }) {
  const text = useText();
  const card = useRef<HTMLElement>(null);
  const { docIndex, slot: selected, rival, step } = view;
  const ours = ourAnswersIn(docIndex);
  const link = { to: finalAnswer(selected), owner: selected.gold ? "gold" : "model" } as const;
  const marks = new Map<Answer, Mark>(marksOf(view));
  if (typeof rival === "string") marks.set(rival, "rival");
  if (step === undefined) marks.set(link.to, link.owner);

  function statusOf(slot: OverlaySlot): Status {
    if (slot.gold) return "corrected";
    if (docIndex.entityOf(ours.get(slotKey(slot)) ?? slot.answer) !== docIndex.entityOf(slot.answer)) return "mistaken";
    return slot.runnerUp === undefined ? "model" : "unsure";
  }
  function zeroPronoun(slot: OverlaySlot) {
    const [answer, status] = [finalAnswer(slot), statusOf(slot)];
    const { runnerUp } = slot;
    const notes = [
      typeof answer === "string" && answer !== "none" && `(${text.exophors[answer]})`,
      status === "unsure" &&
        runnerUp !== undefined &&
        `${text.try.or} ${text.exophors[runnerUp] ?? plainName(docIndex, runnerUp, text)}`,
      status === "mistaken" && text.try.shouldBe(plainName(docIndex, ours.get(slotKey(slot)) ?? "none", text)),
    ].filter(Boolean);
    return (
      <button
        type="button"
        className="omitted"
        tabIndex={slot === selected ? 0 : -1}
        data-standing={status}
        aria-pressed={slot === selected}
        onClick={() => selectSlot(slot)}
      >
        <small>φ</small> {restoredArgument(docIndex, slot) || "—"}
        {SIGNS[status]}
        {notes.length > 0 && <small lang={text.language}> {notes.join(" ")}</small>}
      </button>
    );
  }
  const statuses = new Set(docIndex.overlay.slots.filter((slot) => docIndex.hasZeroPronoun(slot)).map(statusOf));
  return (
    <section ref={card} className="card restored" aria-label={text.document.text}>
      <header className="panel-head">
        <h2>{text.try.restored}</h2>
        <span className="muted">{text.try.arrow}</span>
      </header>
      <Passage
        docIndex={docIndex}
        selected={selected}
        link={step === undefined ? link : undefined}
        marks={marks}
        evidence={useEvidence(view).effects?.map(({ phrase }) => phrase)}
        zeroPronoun={zeroPronoun}
        onPick={(picked, shifted) =>
          typeof picked === "number" ? pickPhrase(picked, shifted) : askWhyNot(picked === rival ? undefined : picked)
        }
      >
        <ul className="passage-legend">
          {statuses.size === 0 && <li>{text.try.noneOmitted}</li>}
          {(Object.keys(SIGNS) as Status[])
            .filter((status) => statuses.has(status))
            .map((status) => (
              <li key={status}>
                <span className="omitted" data-standing={status}>
                  φ{SIGNS[status]}
                </span>{" "}
                {text.try.legend[status]}
              </li>
            ))}
        </ul>
      </Passage>
      <footer className="restored-actions">
        <CopyButton
          className="quiet-button"
          name={text.document.copy}
          outcomes={text.copy}
          text={() => restoredText(docIndex, text.try.copied)}
        />
        <CopyLink className="quiet-button" />
        <SaveMenu figure="text" within={card} name="darega" />
        <button
          type="button"
          className="quiet-button"
          disabled={blanksOf(docIndex).length === 0}
          onClick={() => startExercise(view)}
        >
          {text.exercise.start}
        </button>
        <button
          type="button"
          className="quiet-button"
          onClick={async () => (await import("../../state/try/keeping.ts")).keepPassage(view)}
        >
          {text.try.keep}
        </button>
      </footer>
    </section>
  );
}
