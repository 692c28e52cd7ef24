/** A thread that does one command's work on the items that threads.ts sends it. */
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openAnalysis } from "./commands/analyze.ts";
import { openCounting } from "./commands/count.ts";
import { openScoring } from "./commands/eval-scoring.ts";
import type { Reply, Task } from "./threads.ts";

const OPENERS = { analyze: openAnalysis, count: openCounting, eval: openScoring };

const port = parentPort as MessagePort;
const { work } = await OPENERS[workerData.command as Task<unknown, unknown>["command"]](workerData.options);
for await (const [item] of on(port, "message")) {
  const reply: Reply<unknown> = await work(item).then(
    (result) => ({ result }),
    () => "failed",
  );
  port.postMessage(reply);
}
