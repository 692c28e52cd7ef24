import { useState } from "react";
import { ownerOf } from "../../state/document/document-index.ts";
import { askWhyNot } from "../../state/document/selection.ts";
import type { SlotExplanation, View } from "../../state/document/view.ts";
import { chance } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { AnswerChip } from "./AnswerChip.tsx";

const LEADERS = 5;

interface Props {
  readonly view: View;
  readonly explanation: SlotExplanation;
  /** What a click does with a candidate's rank, in place of asking why not. */
  onChoose?(rank: number): void;
}

/** The leaders, with gold and the candidate being asked about however low they rank. */
export function Candidates({ view, explanation: { trace }, onChoose }: Props) {
  const text = useText();
  const [all, setAll] = useState(false);
  const { slot, rival } = view;
  const isEditable = view.docIndex.overlay.worksheet !== undefined;
  const shown = [...trace.candidates.entries()].filter(
    ([rank, { answer }]) => all || rank < LEADERS || answer === rival || ownerOf(slot, answer),
  );
  return (
    <section aria-label={text.inspector.candidates}>
      <header className="panel-head">
        <h3>
          {text.inspector.candidates}
          {isEditable && <span className="key-note"> · {text.editor.setGold}</span>}
        </h3>
        {trace.candidates.length > LEADERS && (
          <button type="button" className="quiet-button" onClick={() => setAll(!all)}>
            {all ? text.inspector.showFewer : text.inspector.showAll(trace.candidates.length)}
          </button>
        )}
      </header>
      <ol>
        {shown.map(([rank, { answer, pool, probability }]) => {
          const lost = trace.matches.find(({ loser }) => loser === answer);
          return (
            <li key={answer}>
              <button
                type="button"
                className="candidate"
                aria-pressed={onChoose ? undefined : answer === rival}
                onClick={() => (onChoose ? onChoose(rank) : askWhyNot(answer === rival ? undefined : answer))}
              >
                {isEditable && rank < 9 ? <kbd>{rank + 1}</kbd> : <span className="muted numeral">{rank + 1}</span>}
                <AnswerChip view={view} answer={answer} labelled />
                <span className="muted" title={text.help.glossary[pool][1]}>
                  {answer === "none" ? "" : text.help.glossary[pool][0]}
                </span>
                {probability === undefined ? (
                  <span className="muted">{lost ? text.inspector.outAt(lost.stage) : text.inspector.winner}</span>
                ) : (
                  <span className="share" data-role={ownerOf(slot, answer) ?? ""}>
                    <span className="share-fill" style={{ width: `${2 + 56 * probability}%` }} />
                    <span className="muted numeral">{chance(probability)}</span>
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
