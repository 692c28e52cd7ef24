import { useState } from "react";
import { storageFailureText } from "../../state/app/failures.ts";
import { chooseFiles } from "../../state/app/files.ts";
import { isSafari } from "../../state/corpora/backups.ts";
import { fileOf, showCorpus } from "../../state/corpora/corpora.ts";
import {
  backUp,
  closeStoredCorpora,
  deleteCorpus,
  renameCorpus,
  restore,
  type StorageOutcome,
  type Stored,
  useIsOpenElsewhere,
  useStorageDialog,
  useStored,
} from "../../state/corpora/stored.ts";
import { SAMPLE } from "../../state/route/fields/corpus.ts";
import { Dialog } from "../controls/Dialog.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { BackupFile, LastBackup } from "./Backups.tsx";

export function StoredCorporaDialog() {
  const text = useText();
  const { stored, persistent } = useStored();
  const { busy, outcome } = useStorageDialog();
  const chooseBackup = () => chooseFiles((files) => files.length > 0 && restore(files));
  return (
    <Dialog title={text.commands.storedCorpora} closeLabel={text.close} onClose={closeStoredCorpora}>
      <div className="persistence" aria-busy={busy}>
        {outcome?.kind === "offer" && (
          <div className="banner">
            <p>{text.storedCorpora.offer}</p>
            <button type="button" className="button" onClick={() => restore(outcome.files)}>
              {text.storedCorpora.restoreOffered}
            </button>
          </div>
        )}
        {stored.length === 0 && <p className="muted">{text.storedCorpora.empty}</p>}
        <ul className="stored">
          {stored.map((corpus) => (
            <StoredCorpus key={corpus.id} corpus={corpus} />
          ))}
        </ul>
        <p>
          <LastBackup /> {persistent ? text.storedCorpora.persistent : text.storedCorpora.evictable}{" "}
          {(isSafari() || !persistent) && text.backups.safari}
        </p>
        <div className="button-row">
          <button type="button" className="button" onClick={backUp}>
            {text.storedCorpora.backUp}
          </button>
          <button type="button" className="button" onClick={chooseBackup}>
            {text.storedCorpora.restore}
          </button>
          <span className="muted">{busy ? text.storedCorpora.working : text.storedCorpora.backupNote}</span>
        </div>
        <BackupFile />
        <p role="status" className={outcome?.kind === "restored" ? undefined : "caution"}>
          {outcome && outcomeText(outcome, text)}
        </p>
      </div>
    </Dialog>
  );
}

function outcomeText(outcome: StorageOutcome, text: Catalogue): string {
  const { storedCorpora } = text;
  if (outcome.kind === "offer") return "";
  if (outcome.kind === "restored") {
    const { corpora, models, present } = outcome;
    const names = corpora.map((label) => corpusTitle(text, fileOf(label)));
    return `${storedCorpora.restored(names, models.length)} ${present > 0 ? storedCorpora.present(present) : ""}`;
  }
  if (outcome.kind === "name taken") return storedCorpora.nameTaken(outcome.name);
  const cause = storageFailureText(outcome.failure);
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
        <Deleting corpus={corpus} />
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

function Deleting({ corpus }: { readonly corpus: Stored }) {
  const { storedCorpora: words } = useText();
  const { data: isOpenElsewhere, isPending } = useIsOpenElsewhere(corpus);
  return (
    <>
      <span className="caution">
        {isOpenElsewhere && <strong>{words.openElsewhere}</strong>} {words.confirm(corpus.transactions)}
      </span>
      <button type="button" className="button caution" disabled={isPending} onClick={() => deleteCorpus(corpus)}>
        {words.deleteForGood}
      </button>
    </>
  );
}
