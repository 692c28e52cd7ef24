import { onTestFinished } from "vitest";
import { serve } from "../serve.ts";

/** A thread whose service runs in this process. `crash` does what an uncaught error in a web worker does. */
export function inProcess(service) {
  const { port1, port2 } = new MessageChannel();
  serve(service, port2);
  const thread = Object.assign(port1, {
    isAlive: true,
    terminate() {
      thread.isAlive = false;
      port1.close();
    },
    crash: () => port1.dispatchEvent(new Event("error")),
  });
  onTestFinished(thread.terminate);
  return thread;
}

/** Starts threads of one service, and lists them. */
export function threadsOf(service) {
  const started: ReturnType<typeof inProcess>[] = [];
  function start() {
    started.push(inProcess(service));
    return started[started.length - 1];
  }
  return { start, started, alive: () => started.filter(({ isAlive }) => isAlive) };
}
