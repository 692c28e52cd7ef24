import { rawRoot, WAC } from "../../core/formats/upstream.ts";

const AT_A_TIME = 4;

/** `status` is absent if GitHub could not be reached. */
export class FetchFailure extends Error {
  constructor(
    readonly path: string,
    readonly status?: number,
  ) {
    super(`${path}: ${status ?? "no answer"}`);
  }
}

/**
 * WAC's dev split, under its paths in the repository. These are the only requests that go to another host. Any failure
 * stops the rest, since part of a split would give a score that nobody could compare.
 */
export async function fetchWacDev(cancel: AbortSignal, report: (done: number, all: number) => void): Promise<File[]> {
  const failed = new AbortController();
  const signal = AbortSignal.any([cancel, failed.signal]);
  async function get(path: string): Promise<File> {
    const unreachable = () => Promise.reject(new FetchFailure(path));
    const request = { signal, credentials: "omit", referrerPolicy: "no-referrer" } as const;
    const response = await fetch(rawRoot(WAC) + path, request).catch(unreachable);
    if (!response.ok) throw new FetchFailure(path, response.status);
    return new File([await response.blob().catch(unreachable)], path);
  }

  const ids = (await (await get(WAC.lists.dev)).text()).match(/\S+/g) ?? [];
  const waiting = ids.values();
  const files: File[] = [];
  async function fetchInTurn() {
    for (const id of waiting) report(files.push(await get(WAC.documentPath(id))), ids.length);
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, fetchInTurn)).finally(() => failed.abort());
  return files;
}
