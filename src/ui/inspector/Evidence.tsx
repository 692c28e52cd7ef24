import { phraseText } from "../../core/document/document.ts";
import { askForEvidence, hideEvidence, useEvidence, useEvidencePasses } from "../../state/document/evidence.ts";
import type { View } from "../../state/document/view.ts";
import { signed } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";
import { nameOf } from "./statements.ts";

/** The phrases that the encoder's term depends on, found on request by hiding one phrase at a time. */
export function Evidence({ view }: { readonly view: View }) {
  const text = useText();
  const { isAsked, match, effects, failure } = useEvidence(view);
  const passes = useEvidencePasses();
  const { docIndex } = view;
  if (!match) return null;

  function content(winner: string) {
    if (failure) return <p className="caution">{failure}</p>;
    if (!effects)
      return <progress value={passes?.done ?? 0} max={passes?.total} aria-label={text.evidence.searching} />;
    return (
      <>
        {effects.length === 0 && <p>{text.evidence.none}</p>}
        <ol>
          {effects.map(({ phrase, effect }) => (
            <li key={phrase}>
              <span lang="ja" data-evidence>
                {phraseText(docIndex.phrases.get(phrase).phrase)}
              </span>
              <span className="numeral">{signed(-effect, 2)}</span>
            </li>
          ))}
        </ol>
        <p className="muted">{text.evidence.note(winner)}</p>
      </>
    );
  }
  return (
    <>
      <button
        type="button"
        className="term-link"
        aria-expanded={isAsked}
        onClick={() => (isAsked ? hideEvidence() : askForEvidence(view))}
      >
        {text.evidence.ask}
      </button>
      {isAsked && (
        <section className="evidence" aria-label={text.evidence.title}>
          {content(nameOf(docIndex, match.winner, text))}
        </section>
      )}
    </>
  );
}
