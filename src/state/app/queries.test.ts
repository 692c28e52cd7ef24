import { expect, it, vi } from "vitest";
import { coalesce } from "./queries.ts";

it("asks only the first and the last of a burst of questions, and holds up no other kind", async () => {
  const asked: number[] = [];
  let answerFirst = () => {};
  const controllers = [0, 1, 2].map(() => new AbortController());
  const answers = controllers.map(({ signal }, i) =>
    coalesce("one", signal, async () => {
      asked.push(i);
      if (i === 0) await new Promise<void>((resolve) => (answerFirst = resolve));
    }),
  );
  await vi.waitFor(() => expect(asked).toEqual([0]));
  controllers[1].abort();
  expect(await coalesce("other", controllers[2].signal, async () => "answered")).toBe("answered");
  answerFirst();
  await Promise.allSettled(answers);
  expect(asked).toEqual([0, 2]);
});
