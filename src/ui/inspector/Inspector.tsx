import { CASES } from "../../core/document/relation.ts";
import { entriesBefore, salienceList } from "../../state/document/salience.ts";
import { selectSlot } from "../../state/document/selection.ts";
import type { View } from "../../state/document/view.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import { AnswerChip } from "./AnswerChip.tsx";
import { Candidates } from "./Candidates.tsx";
import { Sides } from "./Sides.tsx";
import { Stages } from "./Stages.tsx";
import { statementOf } from "./statements.ts";
import { Terms } from "./Terms.tsx";
import { WhyNot } from "./WhyNot.tsx";
import "./inspector.css";

/** Explains the selected slot: its outcome first, and then the stages, the terms and the candidates. */
export function Inspector({ view }: { readonly view: View }) {
  const text = useText();
  const { docIndex, slot, noun, inspection } = view;
  const hasTrace = !noun && !view.displaced && inspection !== "imported";
  const { tone, headline, detail } = statementOf(view, text);
  return (
    <>
      <header className="inspector-head">
        <h2 lang="ja" className="clipped">
          {docIndex.predicateName(slot.predicate)}
          <span> · {(noun ?? slot).case}</span>
        </h2>
        <Switch
          label={text.inspector.case}
          choices={CASES}
          chosen={noun ? undefined : slot.case}
          onChoose={(name) => selectSlot({ predicate: slot.predicate, case: name })}
        />
      </header>
      <p className="verdict" role="status" data-tone={tone}>
        <span>
          <strong>{headline}</strong> {detail}
        </span>
      </p>
      {(!hasTrace || docIndex.otherAnswer(slot)) && <Sides view={view} />}
      {hasTrace && typeof inspection !== "string" && (
        <>
          <WhyNot view={view} explanation={inspection} />
          <Stages view={view} explanation={inspection} />
          <Terms view={view} explanation={inspection} />
          <Candidates view={view} explanation={inspection} />
        </>
      )}
      {inspection !== "imported" && (
        <section aria-label={text.salience.here}>
          <header className="panel-head">
            <h3 title={text.help.glossary.salience[1]}>{text.salience.here}</h3>
          </header>
          <ol className="salience-list" lang="ja">
            {salienceList(docIndex, entriesBefore(docIndex, slot.predicate)).map(({ slot: particle, holder }) => (
              <li key={particle}>
                {particle}{" "}
                {holder === undefined ? <span className="muted">—</span> : <AnswerChip view={view} answer={holder} />}
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
