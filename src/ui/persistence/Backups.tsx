import {
  canKeepFile,
  chooseBackupFile,
  isDue,
  isSafari,
  putOffBackup,
  resumeBackupFile,
  stopBackupFile,
  useBackups,
} from "../../state/corpora/backups.ts";
import { openStoredCorpora, useStorageDialog } from "../../state/corpora/stored.ts";
import { moment } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

/** When the last backup was made, and how much it lacks. */
export function LastBackup() {
  const { backups: words, language } = useText();
  const { time, steps } = useBackups();
  return (
    <>
      <strong>{time === undefined ? words.never : words.last(moment(time, language))}</strong>{" "}
      {steps > 0 && words.lacking(steps)}
    </>
  );
}

/** The file on disk that is kept up to date, in a browser that can write one. */
export function BackupFile() {
  const { backups: words } = useText();
  const { file, needsPermission, failure } = useBackups();
  if (!canKeepFile()) return null;
  if (!file) {
    return (
      <div className="button-row">
        <button type="button" className="button" onClick={chooseBackupFile}>
          {words.keepFile}
        </button>
        <span className="muted">{words.keepFileNote}</span>
      </div>
    );
  }
  const isStalled = needsPermission || failure !== undefined;
  return (
    <div className="button-row">
      <span className={isStalled ? "caution" : undefined}>
        {isStalled ? words.stalled(file.name) : words.kept(file.name)} {failure}
      </span>
      {isStalled && (
        <button type="button" className="button" onClick={resumeBackupFile}>
          {words.resume}
        </button>
      )}
      <button type="button" className="button" onClick={stopBackupFile}>
        {words.stop}
      </button>
    </div>
  );
}

/** It floats, so that nothing moves under the pointer when it comes. */
export function BackupReminder() {
  const { backups: words } = useText();
  const backups = useBackups();
  const isDialogOpen = useStorageDialog(({ open }) => open);
  if (!isDue(backups) || isDialogOpen) return null;
  const { file, needsPermission } = backups;
  return (
    <aside className="banner backup-reminder" data-warning aria-label={words.reminder}>
      <p role="status">
        <LastBackup /> {file ? words.stalled(file.name) : isSafari() ? words.safari : words.evicted}
      </p>
      <button type="button" className="button" onClick={needsPermission ? resumeBackupFile : openStoredCorpora}>
        {needsPermission ? words.resume : words.backUp}
      </button>
      <button type="button" className="quiet-button" onClick={putOffBackup}>
        {words.later}
      </button>
    </aside>
  );
}
