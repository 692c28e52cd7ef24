import { create } from "zustand";
import { failureOf, type StorageFailure } from "../storage/failure.ts";
import { isPersistent } from "../storage/persistence.ts";
import { worker } from "../worker/client.ts";
import { fileOf, showCorpus, updateCorpus, useCorpora } from "./corpora.ts";
import { SAMPLE } from "./fields/corpus.ts";
import { saveFile } from "./files.ts";
import { amend, useRoute } from "./navigation.ts";
import { replaceLastCorpus } from "./preferences.ts";
import { reopen, useReopening } from "./reopening.ts";
import { keepStorage, useSaving } from "./saving.ts";

export type Stored = Awaited<ReturnType<typeof worker.storedCorpora>>[number];

export type ShelfOutcome =
  | { readonly kind: "failed" | "partial backup"; readonly failure: StorageFailure }
  | { readonly kind: "name taken"; readonly name: string }
  | { readonly kind: "restored"; readonly corpora: number; readonly models: number };

/** The stored corpora, as last listed, and the dialog that looks after them. */
interface Shelf {
  readonly open: boolean;
  readonly stored: readonly Stored[];
  /** Whether the browser has promised not to evict them. */
  readonly persistent: boolean;
  readonly busy: boolean;
  readonly outcome?: ShelfOutcome;
}

export const useShelf = create<Shelf>(() => ({ open: false, stored: [], persistent: false, busy: false }));

const failed = (error: unknown): ShelfOutcome => ({ kind: "failed", failure: failureOf(error) ?? "unavailable" });

/** They are listed whenever they are about to be shown. Another tab or a backup may have brought one that is awaited. */
export async function listStored(): Promise<void> {
  try {
    useShelf.setState({ stored: await worker.storedCorpora(), persistent: await isPersistent() });
    const { file, state } = useReopening.getState();
    if (file && state === "not stored") reopen(file);
  } catch (error) {
    useShelf.setState(({ outcome }) => ({ outcome: outcome ?? failed(error) }));
  }
}

export function openShelf(): void {
  useShelf.setState({ open: true, outcome: undefined });
  listStored();
}

export const closeShelf = () => useShelf.setState({ open: false });

async function tend(job: () => Promise<ShelfOutcome | undefined>): Promise<void> {
  useShelf.setState({ busy: true, outcome: undefined });
  useShelf.setState({ outcome: await job().catch(failed) });
  await listStored();
  useShelf.setState({ busy: false });
}

const openAs = (id: string) => useCorpora.getState().open.find((corpus) => corpus.id === id);

/** An address names a corpus, so two may not share a name. */
export const renameCorpus = (corpus: Stored, name: string) =>
  tend(async () => {
    const others = [...(await worker.storedCorpora()), ...useCorpora.getState().open];
    if (others.some((other) => other.id !== corpus.id && other.name === name)) return { kind: "name taken", name };
    await worker.renameCorpus(corpus.id, name);
    const open = openAs(corpus.id);
    if (open) updateCorpus(open.serial, () => ({ name, file: name }));
    if (useRoute.getState().file === fileOf(corpus)) amend({ file: name });
    replaceLastCorpus(fileOf(corpus), name);
  });

export const deleteCorpus = (corpus: Stored) =>
  tend(async () => {
    await worker.deleteCorpus(corpus.id);
    if (useRoute.getState().file === fileOf(corpus)) showCorpus(SAMPLE);
    replaceLastCorpus(fileOf(corpus), SAMPLE);
    const gone = openAs(corpus.id);
    if (!gone) return;
    useCorpora.setState(({ open }) => ({ open: open.filter(({ serial }) => serial !== gone.serial) }));
    await worker.close(gone.serial);
    useSaving.setState(({ [gone.serial]: _, ...kept }) => kept, true);
  });

export const backUp = () =>
  tend(async () => {
    const { bytes, partial } = await worker.backup();
    const today = new Date().toLocaleDateString("sv");
    saveFile(`darega-backup-${today}.zip`, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return partial && { kind: "partial backup", failure: partial };
  });

export const restore = (backup: File) =>
  tend(async () => {
    const { corpora, models } = await worker.restore(backup);
    keepStorage();
    return { kind: "restored", corpora: corpora.length, models: models.length };
  });
