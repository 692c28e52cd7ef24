import { cpus, loadavg } from "node:os";
import { expect, type Page } from "@playwright/test";
import { quantile } from "d3-array";

export const SAMPLES = 100;
export const KWDLC = `${process.env.DAREGA_DATA}/corpora/kwdlc-train.knp.gz`;

/** Milliseconds from the input that `act` makes to the end of the first frame in which `selector`'s text is new. */
export async function timeToPaint(page: Page, selector: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((watched) => {
    const read = () => document.querySelector(watched)?.textContent;
    const before = read();
    let start = 0;
    const listening = new AbortController();
    for (const type of ["keydown", "beforeinput", "click"]) {
      addEventListener(type, ({ timeStamp }) => (start ||= timeStamp), { capture: true, signal: listening.signal });
    }
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`${watched} did not change`)), 10_000);
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        listening.abort();
        // A task posted from an animation frame runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return { elapsed };
  }, selector);
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

export const machine = () => `${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`;

export function record(name: string, budget: number, time: number) {
  console.log(`${name}: ${time.toFixed(0)} ms (${machine()})`);
  expect.soft(time, name).toBeLessThan(budget);
}

export async function measure(name: string, budget: number, sample: (turn: number) => Promise<number>) {
  const times: number[] = [];
  for (let turn = 0; turn < SAMPLES; turn++) times.push(await sample(turn));
  const [median, p95] = [0.5, 0.95].map((share) => quantile(times, share) as number);
  console.log(`${name}: median ${median.toFixed(0)} ms, 95th percentile ${p95.toFixed(0)} ms (${machine()})`);
  expect.soft(p95).toBeLessThan(budget);
}
