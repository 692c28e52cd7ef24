const MESSAGES = {
  full: "The browser has no room left for Darega. Export your work, then free some space.",
  blocked: "Another tab is holding the database. Close Darega's other tabs and try again.",
  unavailable: "The browser does not let Darega store anything here. Export your work before closing the tab.",
  "newer database": "A newer Darega has taken over this browser's data. Export any unsaved work, then reload.",
  "newer backup": "This backup was made by a newer Darega. Open it there.",
  "not a backup": "This is not a Darega backup, or it is damaged.",
  damaged: "The stored data is damaged. It has been left as it is.",
  deleted: "This has been deleted, perhaps in another tab.",
};

export type StorageFailure = keyof typeof MESSAGES;

export class StorageError extends Error {
  override name = "StorageError";

  constructor(failure: StorageFailure, cause?: unknown) {
    super(MESSAGES[failure], { cause });
  }
}

/** Goes by the message, since only that and the name survive the trip from a worker. */
export function failureOf(error: unknown): StorageFailure | undefined {
  if (!(error instanceof Error) || error.name !== "StorageError") return undefined;
  return (Object.keys(MESSAGES) as StorageFailure[]).find((failure) => MESSAGES[failure] === error.message);
}
