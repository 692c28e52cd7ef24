import { useState } from "react";
import { fileOf, showCorpus } from "../../state/corpora/corpora.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { chooseFiles } from "../../state/app/files.ts";
import {
  backUp,
  closeShelf,
  deleteCorpus,
  renameCorpus,
  restore,
  type ShelfOutcome,
  type Stored,
  useShelf,
} from "../../state/corpora/stored.ts";
import { Dialog } from "../controls/Dialog.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";

export function ShelfDialog() {
  const text = useText();
  const { stored, persistent, busy, outcome } = useShelf();
  const chooseBackup = () => chooseFiles(([backup]) => backup && restore(backup));
  return (
    <Dialog title={text.commands.shelf} closeLabel={text.close} onClose={closeShelf}>
      <div className="keeping" aria-busy={busy}>
        {stored.length === 0 && <p className="muted">{text.shelf.empty}</p>}
        <ul className="stored">
          {stored.map((corpus) => (
            <StoredCorpus key={corpus.id} corpus={corpus} />
          ))}
        </ul>
        <p>{persistent ? text.shelf.persistent : text.shelf.evictable}</p>
        <div className="button-row">
          <button type="button" className="button" onClick={backUp}>
            {text.shelf.backUp}
          </button>
          <button type="button" className="button" onClick={chooseBackup}>
            {text.shelf.restore}
          </button>
          <span className="muted">{busy ? text.shelf.working : text.shelf.backupNote}</span>
        </div>
        <p role="status" className={outcome?.kind === "restored" ? undefined : "caution"}>
          {outcome && outcomeText(outcome, text)}
        </p>
      </div>
    </Dialog>
  );
}

function outcomeText(outcome: ShelfOutcome, { shelf, storageFailures }: Catalogue): string {
  if (outcome.kind === "restored") return shelf.restored(outcome.corpora, outcome.models);
  if (outcome.kind === "name taken") return shelf.nameTaken(outcome.name);
  const cause = storageFailures[outcome.failure];
  return outcome.kind === "failed" ? cause : `${shelf.partial} ${cause}`;
}

function StoredCorpus({ corpus }: { readonly corpus: Stored }) {
  const text = useText();
  const [doing, setDoing] = useState<"renaming" | "deleting">();
  const file = fileOf(corpus);
  const name = corpusTitle(text, file);

  function show() {
    closeShelf();
    showCorpus(file);
  }
  function rename(form: FormData) {
    const wanted = String(form.get("name")).trim();
    if (wanted) renameCorpus(corpus, wanted);
    setDoing(undefined);
  }
  return (
    <li aria-label={name}>
      {doing === "renaming" ? (
        <form action={rename}>
          {/* biome-ignore lint/a11y/noAutofocus: it appears because the user asked for it. */}
          <input name="name" className="field" aria-label={text.shelf.name} defaultValue={name} autoFocus />
        </form>
      ) : (
        <button type="button" className="stored-name clipped" onClick={show}>
          {name}
        </button>
      )}
      {doing === "deleting" ? (
        <>
          <span className="caution">{text.shelf.confirm(corpus.transactions)}</span>
          <button type="button" className="button caution" onClick={() => deleteCorpus(corpus)}>
            {text.shelf.deleteForGood}
          </button>
        </>
      ) : (
        <>
          <span className="muted numeral">
            {new Date(corpus.created).toLocaleDateString(text.language, { dateStyle: "medium" })} ·{" "}
            {text.shelf.edits(corpus.transactions)}
          </span>
          {file !== SAMPLE && (
            <button type="button" className="button" onClick={() => setDoing("renaming")}>
              {text.shelf.rename}
            </button>
          )}
        </>
      )}
      <button type="button" className="button" onClick={() => setDoing(doing ? undefined : "deleting")}>
        {doing ? text.cancel : text.shelf.delete}
      </button>
    </li>
  );
}
