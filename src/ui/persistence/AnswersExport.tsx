import { downloadAnnotatedSlots, downloadAnswers, useAnswering } from "../../state/corpora/answers.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { hasAnnotation } from "../../state/corpora/corpora.ts";
import { useModelName } from "../../state/models/stored.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useText } from "../text/useText.ts";

/** The table of slots, and the text with a model's answers in place of any annotation. */
export function AnswersExport({ corpus }: { readonly corpus: Corpus }) {
  const { answersExport: text } = useText();
  const model = useModelName()(useRoute((route) => route.model));
  const { progress } = useAnswering();
  const button = (name: string, run: () => void) => (
    <button type="button" className="button" disabled={progress !== undefined} onClick={run}>
      {name}
    </button>
  );
  return (
    <section className="answers-export" aria-label={text.title}>
      <h3>{text.title}</h3>
      <p className="muted">{text.note(model)}</p>
      <div className="button-row">
        {button(text.modelSlots(model), () => downloadAnswers(corpus, "slots"))}
        {button(text.modelKnp(model), () => downloadAnswers(corpus, "knp"))}
        {hasAnnotation(corpus) && button(text.annotatedSlots, () => downloadAnnotatedSlots(corpus))}
        {progress && <progress aria-label={text.writing} value={progress.done} max={progress.all} />}
      </div>
    </section>
  );
}
