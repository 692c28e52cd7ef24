import { cancellation } from "./cancellation.ts";

const SLICE_MS = 12;
const REPORT_EVERY_MS = 100;

/** Is told how many documents have been read, and answers whether to read on. */
export type OnProgress = (documents: number) => boolean | Promise<boolean>;

/**
 * Gives a function to await after each document. Every few milliseconds it lets other calls in, and it throws once the
 * page has cancelled the job. It does not wait for `onProgress`, which would tie its speed to the page's drawing.
 */
export function yielder(onProgress: OnProgress): () => Promise<void> {
  let [documents, reported, wanted] = [0, 0, true];
  let end = performance.now() + SLICE_MS;
  return async () => {
    documents++;
    if (performance.now() < end) return;
    if (performance.now() > reported + REPORT_EVERY_MS) {
      reported = performance.now();
      Promise.resolve(onProgress(documents)).then((answer) => (wanted &&= answer));
    }
    await nextTask();
    if (!wanted) throw cancellation();
    end = performance.now() + SLICE_MS;
  };
}

/** A timer would wait at least 4 ms, and a second in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
