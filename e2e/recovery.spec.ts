import { expect, type Page } from "@playwright/test";
import { annotatorAt } from "./annotating.ts";
import { test } from "./workbench.ts";

/** Ends a worker from within, and waits until the page has another. */
async function kill(page: Page, script: "session" | "analysis", how: () => void, act?: () => Promise<void>) {
  const isIt = (worker: { url(): string }) => worker.url().includes(`/assets/${script}-`);
  const [worker] = page.workers().filter(isIt);
  const [ended, replaced] = [worker.waitForEvent("close"), page.waitForEvent("worker", isIt)];
  await worker.evaluate(how);
  await ended;
  await act?.();
  await replaced;
}

const silently = () => void setTimeout(() => self.close());

const byThrowing = () =>
  void setTimeout(() => {
    throw new Error("Thrown on purpose.");
  });

test("workers that die are replaced, and the edits are still there", async ({ app, page }) => {
  const { openShop, keys, saved } = annotatorAt(page);
  await openShop();
  await keys("w");
  await saved("1 change");

  await kill(page, "session", silently);
  await expect(app.prose).toContainText("駅前書店は");
  await saved("1 change");
  await keys("u");
  await expect(page.getByRole("contentinfo")).toContainText("Undone.");

  await kill(page, "analysis", byThrowing, () => page.getByRole("link", { name: "Try" }).click());
  await expect(app.prose).toContainText("読んだ。");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
