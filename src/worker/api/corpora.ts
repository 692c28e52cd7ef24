import type { Outline } from "../../core/document/outline.ts";
import { freeName, importFiles, type OriginalFile } from "../../core/edits/corpus.ts";
import type { Opened } from "../../core/formats/open.ts";
import { documentOf } from "../../core/syntax/parse.ts";
import { failureOf } from "../../storage/failure.ts";
import type { Journal } from "../../storage/journal.ts";
import { SAMPLE_LABEL } from "../../storage/records.ts";
import { download } from "../download.ts";
import { type CorpusEvent, OpenCorpus, type Summary } from "../session/open-corpus.ts";
import { corpora, held, resourcesFrom, workspace } from "../session/session.ts";
import { type OnProgress, yielder } from "../session/yielding.ts";

async function hold(serial: number, journal: Journal, onProgress: OnProgress): Promise<Summary> {
  try {
    for (const pause = yielder(onProgress); await journal.corpus.read(); ) await pause();
  } catch (error) {
    await journal.close();
    throw error;
  }
  const corpus = new OpenCorpus(journal);
  corpora.set(serial, corpus);
  return corpus.summary();
}

const isSameFile = (a: OriginalFile, b: OriginalFile) =>
  a.path === b.path &&
  a.encoding === b.encoding &&
  a.bytes.length === b.bytes.length &&
  a.bytes.every((byte, i) => byte === b.bytes[i]);

/** A database that fails must not keep a corpus from opening. Saving it will tell of the failure. */
function withoutStorage(error: unknown): undefined {
  if (!failureOf(error)) throw error;
}

/** Files that are opened again under their name find their edits. Other files of that name get a number. */
async function journalFor(name: string, files: readonly OriginalFile[], { splits }: Opened): Promise<Journal> {
  const stored = (await workspace.corpora().catch(withoutStorage)) ?? [];
  const namesakes = stored.filter((label) => label.id !== SAMPLE_LABEL.id && label.name.startsWith(name));
  for (const { id } of namesakes) {
    const journal = await workspace.open(id).catch(withoutStorage);
    const kept = journal?.corpus.files ?? [];
    if (journal && kept.length === files.length && kept.every((file, i) => isSameFile(file, files[i]))) return journal;
    await journal?.close();
  }
  const labels = [...stored, ...[...corpora.values()].map(({ journal }) => journal.label)];
  return workspace.create(freeName(name, new Set(labels.map((label) => label.name))), files, splits);
}

/** Makes a corpus of files that have been read, and begins to store it. Plain text is parsed first. */
export async function adopt(
  serial: number,
  name: string,
  opened: Opened,
  root: string,
  onProgress: OnProgress,
): Promise<Summary> {
  const pause = yielder(onProgress);
  const files = await importFiles(opened.files, async (outline: Outline) => {
    await pause();
    return documentOf((await resourcesFrom(root)).parse(outline));
  });
  const journal = await journalFor(name, files, opened);
  journal.corpus.reuseEntries(opened.files);
  const summary = await hold(serial, journal, onProgress);
  // A failure is reported through the status.
  journal.save().catch(() => {});
  return { ...summary, status: journal.status };
}

export const corporaApi = {
  storedCorpora: () => workspace.corpora(),
  deleteCorpus: (id: string) => workspace.deleteCorpus(id),
  backup: () => workspace.backup(),
  restore: async (backup: File) => workspace.restore(new Uint8Array(await backup.arrayBuffer())),

  async renameCorpus(id: string, name: string): Promise<void> {
    await workspace.rename("corpora", id, name);
    for (const { journal } of corpora.values()) if (journal.label.id === id) journal.label.name = name;
  },

  reopen: async (serial: number, id: string, onProgress: OnProgress) =>
    hold(serial, await workspace.open(id), onProgress),

  /** The sample is stored by its first edit. */
  async openSample(serial: number, root: string): Promise<Summary> {
    const stored = await workspace.open(SAMPLE_LABEL.id).catch(withoutStorage);
    const fresh = async () => {
      const file = { path: SAMPLE_LABEL.name, bytes: await download(root, "sample.knp"), encoding: "utf-8" } as const;
      return workspace.create(SAMPLE_LABEL.name, [file], [], SAMPLE_LABEL.id);
    };
    return hold(serial, stored ?? (await fresh()), () => true);
  },

  /** The listener hears the present status at once, since it may have changed after the summary was made. */
  listen(serial: number, listener: (event: CorpusEvent) => void): void {
    const corpus = held(corpora, serial);
    corpus.listener = listener;
    listener({ kind: "status", status: corpus.journal.status });
  },

  async close(serial: number): Promise<void> {
    const { journal } = held(corpora, serial);
    corpora.delete(serial);
    await journal.close();
  },
};
