import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { phraseId, phraseText } from "../../core/document/document.ts";
import { EXOPHORS } from "../../core/document/relation.ts";
import { slotKey } from "../../core/inspection/overlay.ts";
import type { OverlaySlot } from "../../state/document/document-index.ts";
import { selectSlot } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { finalAnswer } from "../../state/try/corrected.ts";
import { blanksOf, choose, isRight, leaveExercise, showKey, startAgain, useAttempt } from "../../state/try/exercise.ts";
import type { Mark } from "../document/marks.ts";
import { PARTICLES } from "../document/restore.ts";
import { useText } from "../text/useText.ts";
import { CopyLink } from "./CopyLink.tsx";
import { plainName } from "./names.ts";
import { Passage } from "./Passage.tsx";
import "./exercise.css";
import { hasNoun } from "../../core/document/juman.ts";

/** The text with numbered blanks. In print they are empty, whatever has been chosen. */
export function ExerciseText({ view }: { readonly view: View }) {
  const text = useText();
  const attempt = useAttempt();
  const { docIndex, slot: selected } = view;
  const blanks = blanksOf(docIndex);
  const target =
    attempt.showsKey && blanks.includes(selected) ? finalAnswer(selected) : attempt.choices[slotKey(selected)];
  const link =
    target === undefined ? undefined : ({ to: target, owner: attempt.showsKey ? "agreed" : "rival" } as const);
  const marks = new Map<Answer, Mark>([[selected.predicate, "predicate"]]);
  if (link) marks.set(link.to, link.owner);

  function zeroPronoun(slot: OverlaySlot) {
    const choice = attempt.choices[slotKey(slot)];
    return (
      blanks.includes(slot) && (
        <button
          type="button"
          className="omitted"
          data-standing="blank"
          aria-pressed={slot === selected}
          onClick={() => selectSlot(slot, amend)}
        >
          <small>φ{blanks.indexOf(slot) + 1}</small>{" "}
          <span className="omitted-choice">
            {choice !== undefined && choice !== "none" && <span>{docIndex.name(choice)}</span>}
          </span>
          {PARTICLES[slot.case]}
        </button>
      )
    );
  }
  return (
    <>
      <header className="try-head">
        <h2>{text.exercise.title}</h2>
        <p className="unprinted">{text.exercise.lead}</p>
        <p className="printed">{text.exercise.printedLead}</p>
        <p className="printed worksheet-name">{text.exercise.student}</p>
      </header>
      <section className="card restored" aria-label={text.document.text}>
        <Passage
          docIndex={docIndex}
          selected={selected}
          link={link}
          marks={marks}
          zeroPronoun={zeroPronoun}
          onPick={(picked) => choose(view, attempt, picked)}
        />
        <footer className="restored-actions">
          <CopyLink className="quiet-button" />
          <button type="button" className="quiet-button" onClick={() => print()}>
            {text.exercise.print}
          </button>
          <button type="button" className="quiet-button" onClick={leaveExercise}>
            {text.exercise.leave}
          </button>
        </footer>
      </section>
    </>
  );
}

/** A line for each blank, and the key. In print the key has a page of its own. */
export function ExerciseSheet({ view }: { readonly view: View }) {
  const text = useText();
  const attempt = useAttempt();
  const model = useRoute((route) => route.key ?? "");
  const { docIndex } = view;
  const blanks = blanksOf(docIndex);
  const choiceFor = (blank: OverlaySlot) => attempt.choices[slotKey(blank)];
  const right = blanks.filter((blank) => isRight(docIndex, blank, choiceFor(blank)));

  const question = (blank: OverlaySlot, place: number) => (
    <span>
      <b>φ{place + 1}</b> <span lang="ja">{docIndex.predicateName(blank.predicate)}</span> ·{" "}
      {text.answer.questions[blank.case]}
    </span>
  );
  const keyOf = (blank: OverlaySlot) => (
    <>
      <strong>{plainName(docIndex, finalAnswer(blank), text)}</strong>{" "}
      <span className="muted">{blank.gold ? text.exercise.byTeacher : text.exercise.byModel(model)}</span>
    </>
  );
  const pick = (blank: OverlaySlot, value: string) =>
    choose({ ...view, slot: blank }, attempt, EXOPHORS.find((exophor) => exophor === value) ?? phraseId(Number(value)));
  return (
    <>
      <section className="exercise unprinted" aria-label={text.exercise.questions}>
        <ol>
          {blanks.map((blank, place) => (
            <li key={slotKey(blank)} aria-current={blank === view.slot}>
              <label>
                {question(blank, place)}
                <select
                  className="field"
                  value={choiceFor(blank) ?? ""}
                  disabled={attempt.showsKey}
                  onChange={({ target }) => pick(blank, target.value)}
                >
                  <option value="" disabled>
                    {text.exercise.choose}
                  </option>
                  {docIndex.phrases.all
                    .filter(({ phrase }) => phrase.id === choiceFor(blank) || hasNoun(phrase))
                    .map(({ phrase }) => (
                      <option key={phrase.id} value={phrase.id}>
                        {phraseText(phrase)}
                      </option>
                    ))}
                  {EXOPHORS.map((exophor) => (
                    <option key={exophor} value={exophor}>
                      {plainName(docIndex, exophor, text)}
                    </option>
                  ))}
                </select>
              </label>
              {attempt.showsKey && (
                <p>
                  <span className="our-answer" data-agrees={right.includes(blank)}>
                    <strong>{right.includes(blank) ? `✓ ${text.exercise.right}` : `✕ ${text.exercise.wrong}`}</strong>
                  </span>
                  : {keyOf(blank)}
                </p>
              )}
            </li>
          ))}
        </ol>
        <div className="button-row">
          <button type="button" className="button" onClick={() => (attempt.showsKey ? startAgain() : showKey(attempt))}>
            {attempt.showsKey ? text.exercise.again : text.exercise.showKey}
          </button>
          <strong role="status">{attempt.showsKey && text.exercise.score(right.length, blanks.length)}</strong>
        </div>
      </section>
      <section className="printed worksheet-key" aria-label={text.exercise.key}>
        <h2>{text.exercise.key}</h2>
        {blanks.map((blank, place) => (
          <p key={slotKey(blank)}>
            {question(blank, place)} {keyOf(blank)}
          </p>
        ))}
      </section>
    </>
  );
}
