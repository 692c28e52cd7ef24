import "fake-indexeddb/auto";
import { readFile } from "node:fs/promises";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { frozenInPlaceOf } from "../../core/testing/frozen.ts";
import { resources } from "../../core/testing/shipped.ts";
import { openTinyEncoder } from "../../core/testing/tiny-encoder.ts";
import { analysisService } from "../analysis/service.ts";
import { sessionService } from "../api/service.ts";
import { threadsOf } from "./threads.ts";

/** The site's own files, read from disk. */
export const ROOT = new URL("../../../public/", import.meta.url).href;

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("fetch", async (url: URL) => new Response(await readFile(frozenInPlaceOf(String(url)) ?? url)));
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The real services in this process. Every analysis worker shares one dictionary, to save loading it. */
export function workers(analysis = analysisService(async () => resources, openTinyEncoder)) {
  const analysts = threadsOf(analysis);
  const session = sessionService(analysts.start);
  return { session, analysts, sessions: threadsOf(session) };
}

/** 来た, with these tags. */
export const knp = (id: string, tags = ' <rel type="ガ" target="著者"/>') =>
  `# S-ID:${id}-1\n* -1D\n+ -1D${tags}\n来た きた 来る 動詞 2 * 0 カ変動詞来 15 タ形 10 NIL\nEOS\n`;
