/** What one tab tells the others that it has done to a corpus. They read the change itself from the database. */
export type Part = "log" | "second" | "runs" | "label" | "deleted";

const nameOf = (corpus: string) => `darega ${corpus}`;

export const channelOf = (corpus: string) => new BroadcastChannel(nameOf(corpus));

/** Missing on pages served over plain HTTP. */
const locks = (): LockManager | undefined => globalThis.navigator?.locks;

/** Marks a corpus as open, until the returned function is called or the tab ends. */
export function holdOpen(corpus: string): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  locks()
    ?.request(nameOf(corpus), { mode: "shared" }, () => released)
    .catch(() => {});
  return release;
}

/** How many journals have a corpus open, in all tabs. */
export async function timesOpen(corpus: string): Promise<number> {
  const { held = [] } = (await locks()?.query()) ?? {};
  return held.filter(({ name }) => name === nameOf(corpus)).length;
}
