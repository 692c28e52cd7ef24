import { dismissError, dismissLost, dismissOvertaken, useNotifications } from "../../state/app/notifications.ts";
import { openCorpora } from "../../state/corpora/corpora.ts";
import { exportFiles } from "../../state/corpora/exporting.ts";
import { saveAgain, savingByCorpus } from "../../state/corpora/saving.ts";
import { Alert } from "../controls/Alert.tsx";
import { useText } from "../text/useText.ts";
import { transactionText } from "./wording.ts";

/** Work that is not safe. It is shown on every screen, and for every open corpus. */
export function Alarms() {
  const text = useText();
  const open = openCorpora.use();
  const saving = savingByCorpus.use();
  const lost = useNotifications((notifications) => notifications.lost);
  const overtaken = useNotifications((notifications) => notifications.overtaken);
  const error = useNotifications((notifications) => notifications.error);
  return (
    <>
      {open.map((corpus) => {
        const status = saving[corpus.serial]?.status;
        return (
          status?.state === "failed" && (
            <div key={corpus.serial} className="banner alarm" role="alert">
              <p>
                <strong>{text.persistence.notSaved(corpus.name, status.unsaved)}</strong>{" "}
                {text.storageFailures[status.failure]}
              </p>
              <button type="button" className="button" onClick={() => exportFiles(corpus)}>
                {text.persistence.export}
              </button>
              <button type="button" className="button" onClick={() => saveAgain(corpus.serial)}>
                {text.retry}
              </button>
            </div>
          )
        );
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
      {error && (
        <Alert closeLabel={text.close} onClose={dismissError}>
          <strong>{text.persistence.error}</strong> {error}
        </Alert>
      )}
    </>
  );
}
