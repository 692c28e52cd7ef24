import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import type { Request } from "../../core/edits/ledger.ts";
import { at, fileOf, STORY, summary } from "../../core/edits/testing/story.ts";
import type { Journal } from "../journal.ts";
import { Workspace } from "../workspace.ts";

const tabs: Workspace[] = [];

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await Promise.all(tabs.splice(0).map((workspace) => workspace.close()));
});

export function tab(): Workspace {
  tabs.push(new Workspace());
  return tabs[tabs.length - 1];
}

export async function created(workspace = tab()): Promise<Journal> {
  const journal = workspace.create("Story", [fileOf(STORY)], { splits: [{ name: "dev", ids: ["story"] }] });
  await journal.corpus.readAll();
  return journal;
}

export async function opened(id: string, workspace = tab()): Promise<Journal> {
  const journal = await workspace.open(id);
  await journal.corpus.readAll();
  return journal;
}

export const fill = (label: string, target: string): Request => ({
  document: "story",
  origin: "typed",
  actions: [{ kind: "fill", at: at("読んだ"), label, target }],
});

/** The arguments of the story's last verb. */
export const argumentsIn = ({ ledger }: Journal) => summary(ledger.standing("story").doc).at(-1)?.split(" D ")[1];

/** Browsers report a full disk by aborting the transaction, after its requests have succeeded. */
export function fillDisk() {
  const { add } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(function (this: IDBObjectStore, ...args) {
    const request = add.apply(this, args);
    request.addEventListener("success", () => {
      if (this.transaction.error) return;
      this.transaction.abort();
      Object.assign(this.transaction, { error: new DOMException("No room.", "QuotaExceededError") });
    });
    return request;
  });
}
