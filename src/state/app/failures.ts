import { messagesOf } from "../../core/errors.ts";
import { STORAGE_FAILURES, type StorageFailure } from "../../storage/failure.ts";
import { usePreferences } from "./preferences.ts";

/** An error's message in the page's language. */
export const failureText = (error: unknown) => messagesOf(error)[usePreferences.getState().language];

/** The same for a query's error, which is null while it has none. */
export const failureTextIfAny = (error: Error | null) => (error ? failureText(error) : undefined);

export const storageFailureText = (failure: StorageFailure) =>
  STORAGE_FAILURES[failure][usePreferences.getState().language];
