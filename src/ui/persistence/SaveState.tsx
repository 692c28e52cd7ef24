import { useCorpus } from "../../state/corpora/corpora.ts";
import { exportFiles } from "../../state/corpora/exporting.ts";
import { useSaveState } from "../../state/corpora/saving.ts";
import { stepHistory } from "../../state/editing/undoing.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useText } from "../text/useText.ts";
import "./persistence.css";
import { changesIn } from "../../state/corpora/corpora.ts";

/** How much of the corpus on screen has been changed, and whether that is on disk. */
export function SaveState() {
  const text = useText();
  const file = useRoute((route) => route.file);
  const corpus = useCorpus();
  const state = useSaveState(corpus);
  if (!corpus || !state) return null;
  const changes = changesIn(corpus);
  const isUntouchedSample = file === SAMPLE && changes === 0 && corpus.revision === 0 && state !== "failed";
  return (
    <div className="save-state">
      {!isUntouchedSample && (
        <span className="numeral" data-state={state}>
          {changes > 0 && `${text.persistence.changes(changes)} · `}
          {text.persistence.states[state]}
        </span>
      )}
      <button type="button" className="quiet-button" onClick={() => stepHistory(1)}>
        {text.commands.undo}
      </button>
      <button type="button" className="quiet-button" onClick={() => stepHistory(-1)}>
        {text.commands.redo}
      </button>
      <button type="button" className="quiet-button" onClick={() => exportFiles()}>
        {text.persistence.export}
      </button>
    </div>
  );
}
