import { create } from "zustand";
import { failureOf, type StorageFailure } from "../../storage/failure.ts";
import { isPersistent } from "../../storage/persistence.ts";
import { worker } from "../../worker/client.ts";
import { saveFile } from "../app/files.ts";
import { replaceLastCorpus } from "../app/preferences.ts";
import { SAMPLE } from "../route/fields/corpus.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { fileOf, showCorpus, updateCorpus, useCorpora } from "./corpora.ts";
import { reopen, useReopening } from "./reopening.ts";
import { askToPersistOnce, useSaving } from "./saving.ts";

export type Stored = Awaited<ReturnType<typeof worker.storedCorpora>>[number];

export type StorageOutcome =
  | { readonly kind: "failed" | "partial backup"; readonly failure: StorageFailure }
  | { readonly kind: "name taken"; readonly name: string }
  | { readonly kind: "restored"; readonly corpora: number; readonly models: number };

/** The stored corpora, as last listed, and the dialog that looks after them. */
interface StoredCorpora {
  readonly open: boolean;
  readonly stored: readonly Stored[];
  /** Whether the browser has promised not to evict them. */
  readonly persistent: boolean;
  readonly busy: boolean;
  readonly outcome?: StorageOutcome;
}

export const useStoredCorpora = create<StoredCorpora>(() => ({
  open: false,
  stored: [],
  persistent: false,
  busy: false,
}));

const failed = (error: unknown): StorageOutcome => ({ kind: "failed", failure: failureOf(error) ?? "unavailable" });

/** They are listed whenever they are about to be shown. Another tab or a backup may have brought one that is awaited. */
export async function listStored(): Promise<void> {
  try {
    useStoredCorpora.setState({ stored: await worker.storedCorpora(), persistent: await isPersistent() });
    const { file, state } = useReopening.getState();
    if (file && state === "not stored") reopen(file);
  } catch (error) {
    useStoredCorpora.setState(({ outcome }) => ({ outcome: outcome ?? failed(error) }));
  }
}

export function openStoredCorpora(): void {
  useStoredCorpora.setState({ open: true, outcome: undefined });
  listStored();
}

export const closeStoredCorpora = () => useStoredCorpora.setState({ open: false });

async function manage(job: () => Promise<StorageOutcome | undefined>): Promise<void> {
  useStoredCorpora.setState({ busy: true, outcome: undefined });
  useStoredCorpora.setState({ outcome: await job().catch(failed) });
  await listStored();
  useStoredCorpora.setState({ busy: false });
}

const openAs = (id: string) => useCorpora.getState().open.find((corpus) => corpus.id === id);

/** An address names a corpus, so two may not share a name. */
export const renameCorpus = (corpus: Stored, name: string) =>
  manage(async () => {
    const others = [...(await worker.storedCorpora()), ...useCorpora.getState().open];
    if (others.some((other) => other.id !== corpus.id && other.name === name)) return { kind: "name taken", name };
    await worker.renameCorpus(corpus.id, name);
    const open = openAs(corpus.id);
    if (open) updateCorpus(open.serial, () => ({ name, file: name }));
    if (useRoute.getState().file === fileOf(corpus)) amend({ file: name });
    replaceLastCorpus(fileOf(corpus), name);
  });

export const deleteCorpus = (corpus: Stored) =>
  manage(async () => {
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
  manage(async () => {
    const { bytes, partial } = await worker.backup();
    const today = new Date().toLocaleDateString("sv");
    saveFile(`darega-backup-${today}.zip`, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return partial && { kind: "partial backup", failure: partial };
  });

export const restore = (backup: File) =>
  manage(async () => {
    const { corpora, models } = await worker.restore(backup);
    askToPersistOnce();
    return { kind: "restored", corpora: corpora.length, models: models.length };
  });
