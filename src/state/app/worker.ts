import type { SessionApi, SessionService } from "../../worker/api/service.ts";
import { type Client, type Connection, connect, type Thread, type WorkerStopped } from "../../worker/connect.ts";
import type { SessionEvent, SessionOptions } from "../../worker/session/session.ts";

/** What `start` is given: web workers in the page, and the same services in one process in a test. */
export interface Platform extends SessionOptions {
  isMetered(): boolean;
  startSession(): Thread;
  startTrainer(): Thread;
}

export let platform: Platform;

/** The session worker. It is another after a restart, so it must not be kept. */
export let worker: Client<SessionApi>;

let connection: Connection<SessionApi> | undefined;

export function connectWorker(
  given: Platform,
  listeners: { onEvent(event: SessionEvent): void; onDeath(error: WorkerStopped): void },
): void {
  connection?.stop();
  platform = given;
  connection = connect<SessionService>(given.startSession(), { root: given.root, machine: given.machine }, listeners);
  worker = connection.api;
}
