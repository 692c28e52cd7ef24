import { storageFailureText } from "../../state/app/failures.ts";
import { dismissError, dismissLost, dismissOvertaken, useNotifications } from "../../state/app/notifications.ts";
import { type Corpus, openCorpora } from "../../state/corpora/corpora.ts";
import { exportFiles } from "../../state/corpora/exporting.ts";
import { isDeleted, type SaveStatus, saveAgain, savingByCorpus, storeAgain } from "../../state/corpora/saving.ts";
import { forgetCorpus } from "../../state/corpora/stored.ts";
import { dismissJobFailure, useJob } from "../../state/models/job.ts";
import { Alert } from "../controls/Alert.tsx";
import { useText } from "../text/useText.ts";
import { transactionText } from "./wording.ts";

/** Work that is not safe, or has failed. It is shown on every screen, and for every open corpus. */
export function Alarms() {
  const text = useText();
  const open = openCorpora.use();
  const saving = savingByCorpus.use();
  const lost = useNotifications((notifications) => notifications.lost);
  const overtaken = useNotifications((notifications) => notifications.overtaken);
  const error = useNotifications((notifications) => notifications.error);
  const failure = useJob((jobs) => jobs.failure);
  return (
    <>
      {open.map((corpus) => {
        const status = saving[corpus.serial]?.status;
        return status?.state === "failed" && <NotSaved key={corpus.serial} corpus={corpus} status={status} />;
      })}
      {lost.map((each) => (
        <Alert key={each.corpus} closeLabel={text.close} onClose={() => dismissLost(each)}>
          <strong>{text.persistence.notSaved(each.name, each.edits)}</strong> {each.cause}
        </Alert>
      ))}
      {overtaken.length > 0 && (
        <div className="banner alarm" role="alert">
          <p>
            <strong>{text.persistence.overtaken}</strong>{" "}
            {overtaken.map((each) => transactionText(each, text)).join("; ")}
          </p>
          <button type="button" className="button" onClick={dismissOvertaken}>
            {text.close}
          </button>
        </div>
      )}
      {failure && (
        <Alert closeLabel={text.close} onClose={dismissJobFailure}>
          <strong>{text.job.failed(failure.title)}</strong> {failure.message ?? text.job.died}
        </Alert>
      )}
      {error && (
        <Alert closeLabel={text.close} onClose={dismissError}>
          <strong>{text.persistence.error}</strong> {error}
        </Alert>
      )}
    </>
  );
}

function NotSaved({ corpus, status }: { readonly corpus: Corpus; readonly status: SaveStatus & { state: "failed" } }) {
  const { persistence: words, retry } = useText();
  const button = (name: string, run: () => void) => (
    <button type="button" className="button" onClick={run}>
      {name}
    </button>
  );
  const exportButton = button(words.export, () => exportFiles(corpus));
  if (isDeleted(status)) {
    return (
      <div className="banner alarm" role="alert">
        <p>
          <strong>{words.deleted(corpus.name)}</strong> {words.deletedNote}
        </p>
        {button(words.storeAgain, () => storeAgain(corpus))}
        {exportButton}
        {button(words.discard, () => forgetCorpus(corpus))}
      </div>
    );
  }
  return (
    <div className="banner alarm" role="alert">
      <p>
        <strong>{words.notSaved(corpus.name, status.unsaved)}</strong> {storageFailureText(status.failure)}
      </p>
      {exportButton}
      {button(retry, () => saveAgain(corpus.serial))}
    </div>
  );
}
