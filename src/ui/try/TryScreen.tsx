import { useEffect, useMemo, useRef } from "react";
import { isView, useShown, type View } from "../../state/document/view.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { toggleDetails, useShowsDetails } from "../../state/try/details.ts";
import { Icon } from "../controls/Icon.tsx";
import { Notice } from "../controls/Notice.tsx";
import { marksOf } from "../document/marks.ts";
import { SalienceCard } from "../document/SalienceCard.tsx";
import { SentenceCard } from "../document/SentenceCard.tsx";
import { Inspector } from "../inspector/Inspector.tsx";
import { useText } from "../text/useText.ts";
import { Pending } from "../workspace/Pending.tsx";
import { WindowsRead } from "../workspace/WindowsRead.tsx";
import { AnswerCard } from "./AnswerCard.tsx";
import { AnsweredBy } from "./AnsweredBy.tsx";
import { Changes } from "./Changes.tsx";
import { Editor, useDraft } from "./Editor.tsx";
import { ExerciseSheet, ExerciseText } from "./Exercise.tsx";
import { Restored } from "./Restored.tsx";
import "./try.css";

export function TryScreen() {
  const isExercise = useRoute(({ exercise }) => exercise !== undefined);
  return isExercise ? <ExerciseScreen /> : <Demonstration />;
}

function Waiting() {
  const text = useText();
  return (
    <Pending>
      <Notice title={text.try.empty}>
        <p>{text.try.emptyNote}</p>
      </Notice>
    </Pending>
  );
}

function ExerciseScreen() {
  const shown = useShown();
  return (
    <main className="workspace try" data-exercise>
      <div className="try-text">{isView(shown) ? <ExerciseText view={shown} /> : <Waiting />}</div>
      <div className="try-answer">{isView(shown) && <ExerciseSheet view={shown} />}</div>
    </main>
  );
}

/** The details lie below the fold. On opening them, the text moves to the top, so that both are in sight. */
function useScrollOnOpening(isOpen: boolean) {
  const main = useRef<HTMLElement>(null);
  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (isOpen && !wasOpen.current) main.current?.querySelector(".restored")?.scrollIntoView();
    wasOpen.current = isOpen;
  }, [isOpen]);
  return main;
}

function Demonstration() {
  const text = useText();
  const draft = useDraft();
  const shown = useShown();
  const showsDetails = useShowsDetails();
  const view = isView(shown) && !draft.isTooLong ? shown : undefined;
  // Typing draws this screen at each key, and the view changes only once the analysis has come.
  const restored = useMemo(() => view && <Restored view={view} />, [view]);
  const details = useMemo(() => view && showsDetails && <Details view={view} />, [view, showsDetails]);
  const main = useScrollOnOpening(showsDetails);
  return (
    <main ref={main} className="workspace try">
      <div className="try-text">
        <WindowsRead />
        <header className="try-head">
          <h2>{text.try.title}</h2>
          <p>{text.try.lead}</p>
        </header>
        <Editor {...draft} />
        {restored ?? (draft.isTooLong ? <Notice title={text.try.stale} /> : <Waiting />)}
      </div>
      <div className="try-answer">
        {!draft.isTooLong && <AnsweredBy />}
        {view && <AnswerCard view={view} />}
        {view && <Changes view={view} showsMargins={showsDetails} />}
      </div>
      {view && (
        <button type="button" className="try-more" aria-expanded={showsDetails} onClick={toggleDetails}>
          <Icon name={showsDetails ? "up" : "down"} />
          <strong>{text.try.details}</strong> <span className="muted">{text.try.detailsNote}</span>
        </button>
      )}
      {details}
    </main>
  );
}

function Details({ view }: { readonly view: View }) {
  const text = useText();
  const marks = marksOf(view);
  return (
    <>
      <div className="try-figures">
        <SalienceCard view={view} marks={marks} />
        <SentenceCard view={view} marks={marks} />
      </div>
      <section className="inspector" aria-label={text.inspector.title}>
        <Inspector view={view} />
      </section>
    </>
  );
}
