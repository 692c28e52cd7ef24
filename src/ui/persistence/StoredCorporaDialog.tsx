import { useState } from "react";
import { chooseFiles } from "../../state/app/files.ts";
import { fileOf, showCorpus } from "../../state/corpora/corpora.ts";
import {
  backUp,
  closeStoredCorpora,
  deleteCorpus,
  renameCorpus,
  restore,
  type StorageOutcome,
  type Stored,
  useStorageDialog,
  useStored,
} from "../../state/corpora/stored.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { Dialog } from "../controls/Dialog.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";

export function StoredCorporaDialog() {
  const text = useText();
  const { stored, persistent } = useStored();
  const { busy, outcome } = useStorageDialog();
  const chooseBackup = () => chooseFiles(([backup]) => backup && restore(backup));
  return (
    <Dialog title={text.commands.storedCorpora} closeLabel={text.close} onClose={closeStoredCorpora}>
      <div className="persistence" aria-busy={busy}>
        {stored.length === 0 && <p className="muted">{text.storedCorpora.empty}</p>}
        <ul className="stored">
          {stored.map((corpus) => (
            <StoredCorpus key={corpus.id} corpus={corpus} />
          ))}
        </ul>
        <p>{persistent ? text.storedCorpora.persistent : text.storedCorpora.evictable}</p>
        <div className="button-row">
          <button type="button" className="button" onClick={backUp}>
            {text.storedCorpora.backUp}
          </button>
          <button type="button" className="button" onClick={chooseBackup}>
            {text.storedCorpora.restore}
          </button>
          <span className="muted">{busy ? text.storedCorpora.working : text.storedCorpora.backupNote}</span>
        </div>
        <p role="status" className={outcome?.kind === "restored" ? undefined : "caution"}>
          {outcome && outcomeText(outcome, text)}
        </p>
      </div>
    </Dialog>
  );
}

function outcomeText(outcome: StorageOutcome, { storedCorpora, storageFailures }: Catalogue): string {
  if (outcome.kind === "restored") return storedCorpora.restored(outcome.corpora, outcome.models);
  if (outcome.kind === "name taken") return storedCorpora.nameTaken(outcome.name);
  const cause = storageFailures[outcome.failure];
  return outcome.kind === "failed" ? cause : `${storedCorpora.partial} ${cause}`;
}

function StoredCorpus({ corpus }: { readonly corpus: Stored }) {
  const text = useText();
  const [doing, setDoing] = useState<"renaming" | "deleting">();
  const file = fileOf(corpus);
  const name = corpusTitle(text, file);

  function show() {
    closeStoredCorpora();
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
          <input name="name" className="field" aria-label={text.storedCorpora.name} defaultValue={name} autoFocus />
        </form>
      ) : (
        <button type="button" className="stored-name clipped" onClick={show}>
          {name}
        </button>
      )}
      {doing === "deleting" ? (
        <>
          <span className="caution">{text.storedCorpora.confirm(corpus.transactions)}</span>
          <button type="button" className="button caution" onClick={() => deleteCorpus(corpus)}>
            {text.storedCorpora.deleteForGood}
          </button>
        </>
      ) : (
        <>
          <span className="muted numeral">
            {new Date(corpus.created).toLocaleDateString(text.language, { dateStyle: "medium" })} ·{" "}
            {text.storedCorpora.edits(corpus.transactions)}
          </span>
          {file !== SAMPLE && (
            <button type="button" className="button" onClick={() => setDoing("renaming")}>
              {text.storedCorpora.rename}
            </button>
          )}
        </>
      )}
      <button type="button" className="button" onClick={() => setDoing(doing ? undefined : "deleting")}>
        {doing ? text.cancel : text.storedCorpora.delete}
      </button>
    </li>
  );
}
