import { notifyManager, QueryClient, skipToken, useQuery } from "@tanstack/react-query";
import { useLayoutEffect } from "react";

// By default a result waits for a timer before it is drawn.
notifyManager.setScheduler(queueMicrotask);

/** All that the page knows of the worker. A key holds every revision that its answer depends on, so none goes stale. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { staleTime: Infinity, retry: false, networkMode: "always", structuralSharing: false } },
});

/** A query that is never fetched, since the worker's events keep it up to date. */
export function pushedQuery<T>(name: string, initial: T) {
  const queryKey = [name];
  queryClient.setQueryDefaults(queryKey, { gcTime: Infinity });
  const get = () => queryClient.getQueryData<T>(queryKey) ?? initial;
  return {
    get,
    update: (change: (value: T) => T) => void queryClient.setQueryData(queryKey, change(get())),
    use: () => useQuery<T>({ queryKey, queryFn: skipToken }).data ?? initial,
  };
}

const lastAsked = new Map<string, Promise<unknown>>();

/**
 * Asks once the last question of the same `kind` has been answered, unless its query has been cancelled by then. So a
 * held key leaves the worker two questions to answer, and not one for each press.
 */
export function coalesce<T>(kind: string, signal: AbortSignal, ask: () => Promise<T>): Promise<T> {
  const answer = Promise.resolve(lastAsked.get(kind)).then(() => {
    signal.throwIfAborted();
    return ask();
  });
  const ignore = () => {};
  lastAsked.set(kind, answer.then(ignore, ignore));
  return answer;
}

/** Keeps what has been drawn in `ref`, for keys that act on it while a newer answer is on its way. */
export function useDrawn<T>(ref: { current?: T }, value: T | undefined): void {
  useLayoutEffect(() => {
    ref.current = value;
  }, [ref, value]);
}
