import { range } from "d3-array";
import type { Doc } from "../../document/document.ts";
import type { Outline } from "../../document/outline.ts";
import { writeKnp } from "../knp/write.ts";

/** In sentences. A novel is parsed in batches, between which its opening can be cancelled. */
const BATCH = 200;

/** Two batches are under way at once, so that one is written while `parse`, in another thread, is on the next. */
export async function parseToKnp(
  outlines: readonly Outline[],
  parse: (outline: Outline) => Doc | Promise<Doc>,
): Promise<string> {
  const batches = outlines.flatMap(({ id, sentences }) =>
    range(0, sentences.length, BATCH).map((first) => ({ id, sentences: sentences.slice(first, first + BATCH) })),
  );
  const written: string[] = [];
  const queue = batches.entries();
  async function work() {
    for (const [place, batch] of queue) written[place] = writeKnp(await parse(batch));
  }
  await Promise.all([work(), work()]);
  return written.join("");
}
