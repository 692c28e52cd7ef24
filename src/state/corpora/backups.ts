import { create } from "zustand";
import type { BackupStatus } from "../../storage/last-backup.ts";
import { failureText } from "../app/failures.ts";
import { onAnnounced } from "../app/tabs.ts";
import { worker } from "../app/worker.ts";

/** The parts of the File System Access API that only Chromium has. */
declare global {
  function showSaveFilePicker(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  interface FileSystemFileHandle {
    queryPermission(options: typeof WRITING): Promise<PermissionState>;
    requestPermission(options: typeof WRITING): Promise<PermissionState>;
  }
}

const WRITING = { mode: "readwrite" } as const;

/** A backup is due after this much work, or once any has gone this long without one. */
const DUE_STEPS = 100;
const DUE_MS = 24 * 60 * 60 * 1000;

const COUNT_AFTER_MS = 1000;
const WRITE_AFTER_MS = 30_000;

interface Backups extends BackupStatus {
  /** The browser asks again on each visit before the backup file may be written, unless told not to. */
  readonly needsPermission?: boolean;
  /** Why the backup file could not be written. */
  readonly failure?: string;
  /** How many steps were not backed up when the user put off the reminder. */
  readonly putOffAt?: number;
}

export const useBackups = create<Backups>(() => ({ steps: 0 }));

export const canKeepFile = () => "showSaveFilePicker" in globalThis;

/** WebKit deletes all that a site has stored after seven days of use without a visit to it. */
export const isSafari = () => navigator.vendor === "Apple Computer, Inc.";

export function isDue({ steps, since, file, needsPermission, failure, putOffAt }: Backups, now = Date.now()): boolean {
  if (steps === 0 || (putOffAt !== undefined && steps < putOffAt + DUE_STEPS)) return false;
  if (file) return Boolean(needsPermission || failure);
  return isSafari() || steps >= DUE_STEPS || now - (since ?? now) > DUE_MS;
}

export const putOffBackup = () => useBackups.setState(({ steps }) => ({ putOffAt: steps }));

let counting: ReturnType<typeof setTimeout> | undefined;
let writing: ReturnType<typeof setTimeout> | undefined;

/** A database that cannot be read has an alarm of its own. */
export async function refreshBackupStatus(): Promise<void> {
  const status = await worker.backupStatus().catch(() => undefined);
  if (!status) return;
  const needsPermission = status.file && (await status.file.queryPermission(WRITING)) !== "granted";
  useBackups.setState({ ...status, needsPermission, ...(status.steps === 0 && { putOffAt: undefined }) });
}

/** One tab writes at a time, so that an older backup cannot replace a newer. */
async function updateFile(): Promise<void> {
  clearTimeout(writing);
  writing = undefined;
  await refreshBackupStatus();
  const { file, needsPermission } = useBackups.getState();
  if (!file || needsPermission) return;
  const written = navigator.locks.request("darega backup file", () => worker.updateBackupFile(file));
  useBackups.setState({ failure: await written.then(() => undefined, failureText) });
  await refreshBackupStatus();
}

/** Counts the change shortly, and writes it to the backup file a little later. */
export function noticeChange(): void {
  clearTimeout(counting);
  counting = setTimeout(refreshBackupStatus, COUNT_AFTER_MS);
  if (useBackups.getState().file) writing ??= setTimeout(updateFile, WRITE_AFTER_MS);
}

export async function chooseBackupFile(): Promise<void> {
  // It rejects when the user cancels.
  const file = await showSaveFilePicker({ suggestedName: "darega-backup.zip" }).catch(() => undefined);
  if (!file) return;
  await worker.setBackupFile(file);
  await updateFile();
}

/** Must be called from a click, or the browser will not ask. */
export async function resumeBackupFile(): Promise<void> {
  await useBackups.getState().file?.requestPermission(WRITING);
  await updateFile();
}

export async function stopBackupFile(): Promise<void> {
  await worker.setBackupFile(undefined);
  useBackups.setState({ failure: undefined });
  await refreshBackupStatus();
}

/** Catches up with what an earlier visit left unwritten, and writes before the tab is left. */
export async function followBackups(): Promise<void> {
  addEventListener("visibilitychange", () => (writing ? updateFile() : refreshBackupStatus()));
  onAnnounced("models", noticeChange);
  onAnnounced("settings", noticeChange);
  await refreshBackupStatus();
  if (useBackups.getState().steps > 0) noticeChange();
}
