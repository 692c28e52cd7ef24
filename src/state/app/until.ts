import type { StoreApi } from "zustand";

/** Resolves as soon as `test` passes: at once, or after some change to the store. */
export function until(store: Pick<StoreApi<unknown>, "subscribe">, test: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (test()) return resolve();
    const stop = store.subscribe(() => {
      if (!test()) return;
      stop();
      resolve();
    });
  });
}
