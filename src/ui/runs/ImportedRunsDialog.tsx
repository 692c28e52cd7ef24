import { useState } from "react";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { deleteRun, renameRun } from "../../state/runs/imported.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Field } from "../controls/Field.tsx";
import { moment } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

export function ImportedRunsDialog({ corpus, onClose }: { readonly corpus: Corpus; onClose(): void }) {
  const text = useText();
  const [deleting, setDeleting] = useState<string>();
  return (
    <Dialog title={text.runs.imported} closeLabel={text.close} onClose={onClose}>
      <p className="muted">{text.runs.importedNote}</p>
      <ul>
        {corpus.runs.map((run) => (
          <li key={run.id} className="kept" data-edits>
            <Field
              label={text.runs.nameOf(run.name)}
              value={run.name}
              onCommit={(name) => name && renameRun(corpus, run, name)}
            />
            <span className="muted">{moment(run.created, text.language)}</span>
            <button
              type="button"
              className={deleting === run.id ? "button caution" : "button"}
              onClick={() => (deleting === run.id ? deleteRun(corpus, run) : setDeleting(run.id))}
            >
              {deleting === run.id ? text.runs.confirmDelete : text.runs.delete}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
