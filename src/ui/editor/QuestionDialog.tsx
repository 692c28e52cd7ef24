import { closeQuestion, type Question } from "../../state/editing/questions.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useText } from "../text/useText.ts";
import "./question.css";

/** A new label is not the default answer, so that a second Enter cannot confirm a slip. */
export function QuestionDialog({ question }: { readonly question: Question }) {
  const text = useText();
  const words = text.editor.questions;

  function answer(form: FormData) {
    const [first, second] = form.getAll("reading").map((reading) => String(reading).trim());
    closeQuestion();
    question.answer([first, second]);
  }
  return (
    <Dialog title={words.titles[question.about]} closeLabel={text.close} onClose={closeQuestion}>
      <form className="question" action={answer}>
        {question.about === "new label" ? (
          <p>{words.newLabel(question.label)}</p>
        ) : (
          <div className="button-row" lang="ja">
            {[0, 1].map((half) => (
              <label key={half}>
                {question.halves[half]}{" "}
                <input
                  name="reading"
                  className="field"
                  required
                  pattern="\s*\S+\s*"
                  autoComplete="off"
                  autoFocus={half === 0}
                  defaultValue={question.guess[half]}
                />
              </label>
            ))}
          </div>
        )}
        <div className="button-row">
          <button type="submit" className="button">
            {words.answers[question.about]}
          </button>
          <button type="button" className="button" onClick={closeQuestion}>
            {text.cancel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
