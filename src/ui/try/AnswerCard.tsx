import { useState } from "react";
import type { Answer } from "../../core/analysis/cascade/trace.ts";
import { CASES } from "../../core/document/relation.ts";
import { slotKey } from "../../core/inspection/overlay.ts";
import { runnerUpOf } from "../../core/inspection/ranking.ts";
import { askWhyNot, selectSlot } from "../../state/document/selection.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import { finalAnswer } from "../../state/try/corrected.ts";
import { correct } from "../../state/try/correcting.ts";
import { ourAnswersIn } from "../../state/try/examples.ts";
import { Switch } from "../controls/Switch.tsx";
import { Evidence } from "../inspector/Evidence.tsx";
import { whyNot } from "../inspector/statements.ts";
import type { Names } from "../text/answer.ts";
import type { Catalogue } from "../text/catalogue.ts";
import { chance } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { plainName } from "./names.ts";
import "./answer.css";

const LEADERS = 4;
/** As a difference in probability. */
const NEAR_TIE = 0.05;

const namesOf = ({ docIndex, slot }: View, rival: Answer, text: Catalogue): Names => ({
  predicate: docIndex.predicateName(slot.predicate),
  case: slot.case,
  answer: plainName(docIndex, slot.answer, text),
  rival: plainName(docIndex, rival, text),
});

function sentenceOn(view: View, text: Catalogue): string {
  const { docIndex, slot, inspection } = view;
  const names = namesOf(view, "none", text);
  if (slot.gold) return text.answer.corrected(names, plainName(docIndex, finalAnswer(slot), text));
  if (typeof inspection === "string") return text.answer.notAsked(names);
  if (slot.answer === "none") return text.answer.empty(names);
  return docIndex.isZero(slot.predicate, slot.answer) ? text.answer.omitted(names) : text.answer.written(names);
}

/** The selected slot in plain words: what the model answered, how sure it is, and why. */
export function AnswerCard({ view }: { readonly view: View }) {
  const text = useText();
  const { docIndex, slot, rival, inspection } = view;
  const explanation = typeof inspection === "string" ? undefined : inspection;
  const runnerUp = explanation && !slot.gold ? runnerUpOf(explanation.ranking) : undefined;
  const [first, second] = explanation?.ranking ?? [];
  const isTied = (first?.probability ?? 1) - (second?.probability ?? 0) < NEAR_TIE;
  const cases = CASES.filter(
    (name) => name !== "ガ２" || name === slot.case || docIndex.slot({ ...slot, case: name }).answer !== "none",
  );
  return (
    <section className="answer" aria-label={text.answer.title}>
      <header>
        <h2>
          <span lang="ja">{docIndex.predicateName(slot.predicate)}</span>{" "}
          <span>· {text.answer.questions[slot.case]}</span>
        </h2>
        <Switch
          label={text.answer.role}
          choices={cases}
          chosen={slot.case}
          names={text.answer.cases}
          onChoose={(name) => selectSlot({ predicate: slot.predicate, case: name })}
        />
      </header>
      <p
        className="answer-sentence"
        role="status"
        data-role={slot.gold ? "gold" : runnerUp === undefined ? "model" : ""}
      >
        {sentenceOn(view, text)}{" "}
        {runnerUp !== undefined && (
          <strong>{text.answer[isTied ? "tied" : "unsure"](plainName(docIndex, runnerUp, text))}</strong>
        )}
      </p>
      <OurAnswer view={view} />
      <div className="button-row">
        {rival !== undefined && (
          <button type="button" className="button answer-correct" onClick={() => correct(view, rival)}>
            {text.answer[rival === slot.answer ? "confirm" : "correct"](plainName(docIndex, rival, text))}
          </button>
        )}
        {slot.gold && (
          <button type="button" className="button" onClick={() => correct(view, undefined)}>
            {text.answer.undo}
          </button>
        )}
      </div>
      {explanation && <Reasons view={view} explanation={explanation} />}
      {explanation && <Ranking view={view} explanation={explanation} />}
      <p className="muted">{text.answer.hint}</p>
    </section>
  );
}

function OurAnswer({ view: { docIndex, slot } }: { readonly view: View }) {
  const text = useText();
  const ours = ourAnswersIn(docIndex).get(slotKey(slot));
  if (ours === undefined) return null;
  const agrees = docIndex.entityOf(ours) === docIndex.entityOf(slot.answer);
  return (
    <p className="our-answer" data-agrees={agrees} title={text.gallery.note}>
      {text.gallery.ours(plainName(docIndex, ours, text))}{" "}
      <strong>{agrees ? text.gallery.agrees : text.gallery.differs}</strong>
    </p>
  );
}

interface Explained {
  readonly view: View;
  readonly explanation: SlotExplanation;
}

function Reasons({ view, explanation }: Explained) {
  const text = useText();
  const { against, list, contrary } = explanation.reasons;
  if (against === undefined) return null;
  const names = namesOf(view, against, text);
  const wasCandidate = explanation.trace.candidates.some(({ answer }) => answer === against);
  // The evidence is for the match that the inspector explains, which may be another than this one.
  const match = explanation.trace.matches[explanation.explained?.index ?? -1];
  const hasEvidence = match?.winner === view.slot.answer && match.loser === against;
  return (
    <div>
      <h3>{text.answer.why(names)}</h3>
      <ol className="reasons">
        {list.map((reason) => (
          <li key={reason.kind}>
            {text.answer.reason(reason, names)}
            {reason.kind === "encoder" && hasEvidence && <Evidence view={view} />}
          </li>
        ))}
      </ol>
      {list.length === 0 && (
        <p>{wasCandidate ? text.answer.noReason : whyNot(view.docIndex, explanation, against, text).detail}</p>
      )}
      {contrary && runnerUpOf(explanation.ranking) === against && (
        <p className="contrary">
          <strong>{text.answer.but}</strong>{" "}
          {text.answer.reason(contrary, { ...names, answer: names.rival, rival: names.answer })}
        </p>
      )}
    </div>
  );
}

function Ranking({ view: { docIndex, slot, rival }, explanation: { ranking } }: Explained) {
  const text = useText();
  const [showsAll, setShowsAll] = useState(false);
  const is = (answer: Answer, other?: Answer) =>
    other !== undefined && docIndex.entityOf(answer) === docIndex.entityOf(other);
  const shown = ranking.filter(
    ({ answer }, rank) => showsAll || rank < LEADERS || is(answer, rival) || is(answer, finalAnswer(slot)),
  );
  return (
    <div>
      <header>
        <h3>{ranking[0].probability === undefined ? text.answer.ranked : text.answer.candidates}</h3>
        {ranking.length > LEADERS && (
          <button type="button" className="quiet-button" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? text.inspector.showFewer : text.answer.showAll(ranking.length)}
          </button>
        )}
      </header>
      <ol className="ranking">
        {shown.map(({ answer, probability }) => (
          <li key={answer}>
            <button
              type="button"
              data-role={slot.gold && is(answer, finalAnswer(slot)) ? "gold" : answer === slot.answer ? "model" : ""}
              aria-pressed={is(answer, rival)}
              onClick={() => askWhyNot(is(answer, rival) ? undefined : answer)}
            >
              <span className="clipped">{plainName(docIndex, answer, text)}</span>
              {probability !== undefined && (
                <>
                  <span className="ranking-bar" style={{ width: `${100 * probability}%` }} />
                  <span className="numeral">{chance(probability)}</span>
                </>
              )}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
