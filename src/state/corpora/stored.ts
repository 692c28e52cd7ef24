import { queryOptions, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { failureOf, type StorageFailure } from "../../storage/failure.ts";
import { isPersistent } from "../../storage/persistence.ts";
import type { Label } from "../../storage/records.ts";
import type { Restored } from "../../storage/restore.ts";
import { saveFile } from "../app/downloads.ts";
import { replaceLastCorpus } from "../app/preferences.ts";
import { queryClient } from "../app/queries.ts";
import { announce } from "../app/tabs.ts";
import { worker } from "../app/worker.ts";
import { listModels } from "../models/stored.ts";
import { SAMPLE } from "../route/fields/corpus.ts";
import { useRoute } from "../route/navigation.ts";
import { refreshBackupStatus } from "./backups.ts";
import { closeCorpus, corpusWithId, fileOf, followFile, openCorpora, showCorpus } from "./corpora.ts";
import { lookForMissingCorpus } from "./reopening.ts";
import { askToPersistOnce } from "./saving.ts";

export type Stored = Awaited<ReturnType<typeof worker.storedCorpora>>[number];

export type StorageOutcome =
  | { readonly kind: "failed" | "partial backup"; readonly failure: StorageFailure }
  | { readonly kind: "name taken"; readonly name: string }
  /** These files were given to be opened, and are a backup. */
  | { readonly kind: "offer"; readonly files: readonly File[] }
  | ({ readonly kind: "restored" } & Restored);

/** The dialog that looks after the stored corpora. */
interface StorageDialog {
  readonly open: boolean;
  readonly busy: boolean;
  readonly outcome?: StorageOutcome;
}

export const useStorageDialog = create<StorageDialog>(() => ({ open: false, busy: false }));

/** `persistent`: the browser has promised not to evict them. */
const storedQuery = queryOptions({
  queryKey: ["stored corpora"],
  queryFn: async () => ({ stored: await worker.storedCorpora(), persistent: await isPersistent() }),
  staleTime: 0,
});

/** As last listed. */
export const useStored = () => useQuery({ ...storedQuery, enabled: false }).data ?? { stored: [], persistent: false };

const failed = (error: unknown): StorageOutcome => ({ kind: "failed", failure: failureOf(error) ?? "unavailable" });

/** They are listed whenever they are about to be shown, since another tab may have changed them. */
export async function listStored(): Promise<void> {
  try {
    await queryClient.query(storedQuery);
    lookForMissingCorpus();
  } catch (error) {
    useStorageDialog.setState(({ outcome }) => ({ outcome: outcome ?? failed(error) }));
  }
}

export function openStoredCorpora(): void {
  useStorageDialog.setState({ open: true, outcome: undefined });
  listStored();
  refreshBackupStatus();
}

export const closeStoredCorpora = () => useStorageDialog.setState({ open: false });

async function manage(job: () => Promise<StorageOutcome | undefined>): Promise<void> {
  useStorageDialog.setState({ busy: true, outcome: undefined });
  useStorageDialog.setState({ outcome: await job().catch(failed) });
  await Promise.all([listStored(), refreshBackupStatus()]);
  useStorageDialog.setState({ busy: false });
}

/** An address names a corpus, so two may not share a name. */
export const renameCorpus = (corpus: Stored, name: string) =>
  manage(async () => {
    const others = [...(await worker.storedCorpora()), ...openCorpora.get()];
    if (others.some((other) => other.id !== corpus.id && other.name === name)) return { kind: "name taken", name };
    await worker.renameCorpus(corpus.id, name);
    followFile(fileOf(corpus), name);
  });

/** Leaves a corpus that has been deleted, here or in another tab. */
export async function forgetCorpus(corpus: Label): Promise<undefined> {
  if (useRoute.getState().file === fileOf(corpus)) showCorpus(SAMPLE);
  replaceLastCorpus(fileOf(corpus), SAMPLE);
  const gone = corpusWithId(corpus.id);
  if (gone) await closeCorpus(gone.serial);
}

export const deleteCorpus = (corpus: Stored) =>
  manage(async () => {
    await worker.deleteCorpus(corpus.id);
    return forgetCorpus(corpus);
  });

export const useIsOpenElsewhere = ({ id }: Label) =>
  useQuery({ queryKey: ["open elsewhere", id], queryFn: () => worker.isOpenElsewhere(id), gcTime: 0 });

export const backUp = () =>
  manage(async () => {
    const { bytes, partial } = await worker.backup();
    const today = new Date().toLocaleDateString("sv");
    saveFile(`darega-backup-${today}.zip`, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return partial && { kind: "partial backup", failure: partial };
  });

export function offerToRestore(files: readonly File[]): void {
  useStorageDialog.setState({ open: true, outcome: { kind: "offer", files } });
  listStored();
}

export const restore = (files: readonly File[]) =>
  manage(async () => {
    const restored = await worker.restore(files);
    askToPersistOnce();
    announce("settings");
    await listModels();
    return { kind: "restored", ...restored };
  });
