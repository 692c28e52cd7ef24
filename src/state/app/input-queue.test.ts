import { expect, it } from "vitest";
import { betweenTurns, inTurn, takeTurn } from "./input-queue.ts";

it("keeps keys in the order that they were pressed, slow or quick", async () => {
  const done: string[] = [];
  const slow = (name: string) => () =>
    takeTurn(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      done.push(name);
    });
  const quick = (name: string) => () => done.push(name);
  for (const key of [quick("a"), slow("b"), quick("c"), slow("d"), quick("e")]) inTurn(key);
  expect(done).toEqual(["a"]);
  await betweenTurns();
  expect(done.join("")).toBe("abcde");
});
