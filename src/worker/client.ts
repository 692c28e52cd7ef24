import { wrap } from "comlink";
import type { Api } from "./entries/worker.ts";

const thread = new Worker(new URL("./entries/worker.ts", import.meta.url), { type: "module" });

export const worker = wrap<Api>(thread);

/** A worker that fails to start rejects no call. It never answers, and only this event tells. */
export const onWorkerFailure = (listener: () => void) => thread.addEventListener("error", listener);

export const SITE_ROOT = new URL(".", document.baseURI).href;
