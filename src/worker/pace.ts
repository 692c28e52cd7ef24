import { SLICE_MS } from "./holdings.ts";

/** Hears how many documents have been read, and answers whether to read on. */
export type GoOn = (documents: number) => boolean | Promise<boolean>;

/**
 * Gives a function to call for each document. Once a slice it waits for the page's `goOn`, which lets other calls in,
 * and throws if the page has called the job off.
 */
export function pacedBy(goOn: GoOn): () => Promise<void> {
  let documents = 0;
  let end = performance.now() + SLICE_MS;
  return async () => {
    documents++;
    if (performance.now() < end) return;
    if (!(await goOn(documents))) throw new DOMException("This was cancelled.", "AbortError");
    end = performance.now() + SLICE_MS;
  };
}
