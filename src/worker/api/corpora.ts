import { freeName, importFiles, type OriginalFile, sameFiles } from "../../core/edits/corpus.ts";
import { followRenamed } from "../../core/edits/renamed.ts";
import type { Transaction } from "../../core/edits/transaction.ts";
import type { Opened } from "../../core/formats/open.ts";
import type { Receipt } from "../../core/formats/receipt.ts";
import { failureOf } from "../../storage/failure.ts";
import type { Journal } from "../../storage/journal.ts";
import { type CorpusRecord, SAMPLE_LABEL } from "../../storage/records.ts";
import { download } from "../download.ts";
import type { Summary } from "../session/open-corpus.ts";
import type { Session } from "../session/session.ts";
import { type OnProgress, yielder } from "../yielding.ts";

async function readAll(journal: Journal, onProgress: OnProgress): Promise<void> {
  try {
    for (const pause = yielder(onProgress); await journal.corpus.read(); ) await pause();
  } catch (error) {
    await journal.close();
    throw error;
  }
  journal.ledger.rewind(0, followRenamed(journal.ledger.log, journal.corpus));
}

/** A database that fails must not keep a corpus from opening. Saving it will report the failure. */
function withoutStorage(error: unknown): undefined {
  if (!failureOf(error)) throw error;
}

/** Files that are opened again under their name find their edits. Other files of that name get a number. */
async function journalFor(
  { workspace, corpora }: Session,
  name: string,
  files: readonly OriginalFile[],
  more: Pick<CorpusRecord, "splits" | "receipt">,
): Promise<Journal> {
  const stored = (await workspace.corpora().catch(withoutStorage)) ?? [];
  const namesakes = stored.filter(
    (label) =>
      label.id !== SAMPLE_LABEL.id && [label.name, ...(label.formerNames ?? [])].some((each) => each.startsWith(name)),
  );
  for (const { id } of namesakes) {
    const journal = await workspace.open(id).catch(withoutStorage);
    if (journal && sameFiles(journal.corpus.files, files)) return journal;
    await journal?.close();
  }
  const labels = [...stored, ...[...corpora.values()].map(({ journal }) => journal.label)];
  return workspace.create(freeName(name, new Set(labels.map((label) => label.name))), files, more);
}

interface NewCorpus {
  readonly name: string;
  readonly opened: Opened;
  readonly receipt: Receipt;
  /** The corpus that these same files gave before, which this one takes the place of. */
  readonly replaces?: Journal;
}

/** Makes a corpus of files that have been read, and begins to store it. Plain text is parsed first. */
export async function addCorpus(
  session: Session,
  serial: number,
  { name, opened, receipt, replaces }: NewCorpus,
  onProgress: OnProgress,
): Promise<Summary> {
  const pause = yielder(onProgress);
  const files = await importFiles(opened.files, async (outline) => {
    await pause();
    return session.pool().onFirst((analysis) => analysis.parse(outline));
  });
  const more = { splits: opened.splits, receipt };
  const replaced =
    replaces && (await session.workspace.replaceFiles(replaces, { files, ...more }).catch(withoutStorage));
  const journal = replaced ?? (await journalFor(session, name, files, more));
  journal.corpus.reuseEntries(opened.files);
  // It is too late to cancel once the old files are gone.
  await readAll(journal, replaced ? () => true : onProgress);
  // A failure is reported through the status.
  journal.save().catch(() => {});
  return session.open(serial, journal).summary();
}

/** The sample is stored by its first edit. */
async function sampleJournal({ workspace, root }: Session): Promise<Journal> {
  const stored = await workspace.open(SAMPLE_LABEL.id).catch(withoutStorage);
  if (stored) return stored;
  const file = { path: SAMPLE_LABEL.name, bytes: await download(root, "sample.knp"), encoding: "utf-8" } as const;
  return workspace.create(SAMPLE_LABEL.name, [file], { id: SAMPLE_LABEL.id });
}

export const corporaApi = (session: Session) => ({
  storedCorpora: () => session.workspace.corpora(),
  deleteCorpus: (id: string) => session.workspace.deleteCorpus(id),
  renameCorpus: (id: string, name: string) => session.workspace.rename("corpora", id, name),
  isOpenElsewhere: (id: string) => session.workspace.isOpenElsewhere(id),

  /** Opens the sample or a stored corpus. `unsaved` are edits to it that a worker had not stored when it stopped. */
  async reopen(serial: number, id: string, onProgress: OnProgress, unsaved: readonly Transaction[] = []) {
    const journal = await (id === SAMPLE_LABEL.id ? sampleJournal(session) : session.workspace.open(id));
    await readAll(journal, onProgress);
    const corpus = session.open(serial, journal);
    journal.recover(unsaved);
    return corpus.summary();
  },

  close: (serial: number) => session.close(serial),
});
