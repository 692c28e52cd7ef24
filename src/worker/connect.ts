import { wrap } from "comlink";
import { WordedError } from "../core/errors.ts";
import type { Service, Signal } from "./serve.ts";

/** A web worker, or in a test a port to a service in the same process. */
export type Thread = Pick<Worker, "postMessage" | "addEventListener" | "removeEventListener" | "terminate">;

export type Client<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Connection<Api> {
  readonly api: Client<Api>;
  stop(): void;
}

export class WorkerStopped extends WordedError {
  constructor(readonly hadStarted: boolean) {
    super(
      hadStarted
        ? { en: "A background worker stopped unexpectedly.", ja: "バックグラウンドの処理が予期せず停止しました。" }
        : {
            en: "A script of the site could not be loaded. Check the connection.",
            ja: "サイトのスクリプトを読み込めませんでした。接続を確認してください。",
          },
    );
  }
}

interface Listeners<Event> {
  onEvent?(event: Event): void;
  /** The worker did not start, threw outside a call, or was ended by the browser. `stop` does not call this. */
  onDeath?(error: WorkerStopped): void;
}

type EventOf<S> = S extends Service<never, infer Event> ? Event : never;

/** Calls the service that a thread runs. Comlink alone would wait for ever on a dead worker; here its calls reject. */
export function connect<S extends (options: never, emit: never) => object>(
  thread: Thread,
  options: Parameters<S>[0],
  { onEvent, onDeath }: Listeners<EventOf<S>> = {},
): Connection<ReturnType<S>> {
  const pending = new Set<(error: Error) => void>();
  let hasStarted = false;
  let stopped: WorkerStopped | undefined;

  function end(listener?: typeof onDeath) {
    if (stopped) return;
    stopped = new WorkerStopped(hasStarted);
    thread.terminate();
    listener?.(stopped);
    for (const reject of pending) reject(stopped);
  }
  thread.addEventListener("error", (event) => {
    // Else the error would go on to the thread that started this one, and end that too.
    event.preventDefault();
    if (event.message) console.error(event.message);
    end(onDeath);
  });
  thread.addEventListener("message", ({ data }: MessageEvent<Signal<EventOf<S>>>) => {
    if (stopped) return;
    if ("event" in data) onEvent?.(data.event);
    if (!("started" in data)) return;
    hasStarted = true;
    // No event says that a worker has been ended, but its lock comes free.
    if (data.lock) navigator.locks.request(data.lock, () => end(onDeath));
  });
  thread.postMessage({ options });

  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(thread);
  const call = (name: string, args: unknown[]) =>
    new Promise((resolve, reject) => {
      if (stopped) return reject(stopped);
      pending.add(reject);
      remote[name](...args)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  const api = new Proxy({} as Client<ReturnType<S>>, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        call(name, args),
  });
  return { api, stop: () => end() };
}
