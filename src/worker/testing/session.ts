import { vi } from "vitest";
import type { SessionEvent } from "../session/session.ts";
import { knp, ROOT, workers } from "./site.ts";

/** A session's API, called directly, with its events and its analysis workers. */
export function openSession({ cores = 2, analysis = undefined } = {}) {
  const { session, analysts } = workers(analysis);
  const events: SessionEvent[] = [];
  const api = session({ root: ROOT, machine: { cores, gigabytes: 8 } }, (event) => events.push(event));
  const open = (serial: number, files: Record<string, string>) =>
    api.openFiles(
      serial,
      "mine",
      Object.entries(files).map(([name, content]) => new File([content], name)),
      () => true,
    );
  return {
    api,
    events,
    analysts,
    open,
    /** Corpus 1, whose documents are d0, d1 and so on. */
    openMany: (length: number) => open(1, { "a.knp": Array.from({ length }, (_, i) => knp(`d${i}`)).join("") }),
    fill: (serial: number, document: string, target: string) =>
      api.perform(serial, { document, origin: "typed", actions: [{ kind: "fill", at: 0, label: "ガ", target }] }),
  };
}

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
