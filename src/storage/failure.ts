import { WordedError } from "../core/errors.ts";

export const STORAGE_FAILURES = {
  full: {
    en: "The disk is full, or the browser has no room left for Darega. Export your work, then free some space.",
    ja: "ディスクかブラウザの保存領域に空きがありません。作業を書き出してから、空きを作ってください。",
  },
  blocked: {
    en: "Another tab is holding the database. Close Darega’s other tabs and try again.",
    ja: "別のタブがデータベースを使用中です。Darega の他のタブを閉じて再試行してください。",
  },
  unavailable: {
    en: "The browser does not let Darega store anything here. Export your work before closing the tab.",
    ja: "このブラウザでは保存が許可されていません。タブを閉じる前に作業を書き出してください。",
  },
  "newer database": {
    en: "A newer Darega has taken over this browser’s data. Export any unsaved work, then reload.",
    ja: "新しい版の Darega がデータを更新しました。未保存の作業を書き出してから再読み込みしてください。",
  },
  "newer backup": {
    en: "This backup was made by a newer Darega. Open it there.",
    ja: "このバックアップは新しい版の Darega で作成されています。その版で開いてください。",
  },
  "not a backup": {
    en: "This is not a Darega backup, or it is damaged.",
    ja: "Darega のバックアップではないか、破損しています。",
  },
  damaged: {
    en: "The stored data is damaged. It has been left as it is.",
    ja: "保存されたデータが破損しています。データには手を加えていません。",
  },
  deleted: {
    en: "This has been deleted, perhaps in another tab.",
    ja: "別のタブなどで削除されています。",
  },
};

export type StorageFailure = keyof typeof STORAGE_FAILURES;

export class StorageError extends WordedError {
  override name = "StorageError";

  constructor(failure: StorageFailure, cause?: unknown) {
    super(STORAGE_FAILURES[failure], { cause });
  }
}

/** Goes by the message, since an error loses its class on the way from a worker. */
export function failureOf(error: unknown): StorageFailure | undefined {
  if (!(error instanceof Error) || error.name !== "StorageError") return undefined;
  return (Object.keys(STORAGE_FAILURES) as StorageFailure[]).find(
    (failure) => STORAGE_FAILURES[failure].en === error.message,
  );
}
