import { expect, it } from "vitest";
import { JobQueue } from "./job-queue.ts";

it("goes on after a job that throws before it has a promise", async () => {
  const jobs = new JobQueue();
  const failed = jobs.now(() => {
    throw new RangeError("no model");
  });
  const next = jobs.later(async () => "done");
  await expect(failed).rejects.toThrow("no model");
  expect(await next).toBe("done");
});
