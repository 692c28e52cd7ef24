import { bytesOfBackup, isBackup } from "../../storage/backup.ts";
import type { Session } from "../session/session.ts";

export const backupsApi = ({ workspace }: Session) => ({
  backup: () => workspace.backup(),
  backupStatus: () => workspace.backupStatus(),
  setBackupFile: (file: FileSystemFileHandle | undefined) => workspace.setBackupFile(file),
  updateBackupFile: (file: FileSystemFileHandle) => workspace.updateBackupFile(file),
  isBackup,
  restore: async (files: readonly File[]) => workspace.restore(await bytesOfBackup(files)),
});
