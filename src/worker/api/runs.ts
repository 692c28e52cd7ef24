import { freeName } from "../../core/edits/corpus.ts";
import { describeWarning, InputError, type Wording, warningAt } from "../../core/errors.ts";
import { hasAnswers } from "../../core/imports/place.ts";
import { joinOutputs, NO_OUTPUT, type Output, readOutput } from "../../core/imports/read.ts";
import { importedRunOf } from "../../core/imports/run.ts";
import { isModelRunName } from "../../core/imports/run-names.ts";
import type { Journal } from "../../storage/journal.ts";
import { importedRun, recordOf, runRecord } from "../session/imported.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { readFiles } from "./opening.ts";

const NO_ARGUMENTS = { en: "This file has no arguments to score.", ja: "このファイルには評価できる項がありません。" };
const NO_PARTNERS = {
  en: "None of its documents has the text of one in this corpus.",
  ja: "このコーパスと本文が一致する文書がありません。",
};

async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const CHUNK_BYTES = 1 << 20;
  for (let start = 0; start < file.size; start += CHUNK_BYTES)
    yield new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
}

/** What JSON and tables hold, and the other files. A folder or an archive is always for the corpus readers. */
async function readTables(files: readonly File[], language: keyof Wording) {
  const [tables, others]: [Output[], File[]] = [[], []];
  for (const file of files) {
    const reading = file.name.includes("/") ? undefined : readOutput({ name: file.name, bytes: chunksOf(file) });
    const table = await reading?.catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const place = error.place ?? { file: file.name };
      throw new InputError(describeWarning(warningAt(place, { en: error.reason, ja: error.japanese }), language));
    });
    if (table) tables.push(table);
    else others.push(file);
  }
  return { tables, others };
}

async function readAnnotated(files: readonly File[], language: keyof Wording): Promise<Output> {
  const entries = files.length === 0 ? [] : (await readFiles(files, language)).files.flatMap((file) => file.entries);
  return { ...NO_OUTPUT, documents: entries.flatMap((entry) => (entry.format === "text" ? [] : entry.document)) };
}

/** An address names a run, so two may not share a name, and none may pass for a model's. */
const unusedName = ({ runs }: Journal, wanted: string, except?: string) =>
  freeName(wanted, {
    has: (name) => isModelRunName(name) || runs.some((run) => run.id !== except && run.name === name),
  });

// The journal reports a failure to save through its status.
const reported = () => {};

export const runsApi = (session: Session) => ({
  /** These runs go on, and any other pauses. */
  showRuns: (ids: readonly RunId[]) => session.runs.show(ids),

  setStopped: (id: RunId, stopped: boolean) => session.runs.start(id).setStopped(stopped),

  /** Null if the run has not begun, or has been let go. */
  runSince: (id: RunId, version: number) => session.runs.find(id)?.since(version) ?? null,

  /** Stores another system's files as a run. `mayBeCorpus` marks a refusal of files that might open as a corpus. */
  async importRun(
    serial: number,
    given: string,
    files: readonly File[],
    language: keyof Wording = "en",
  ): Promise<{ name: string } | { refusal: string; mayBeCorpus: boolean }> {
    const { tables, others } = await readTables(files, language);
    const refused = (refusal: string) => ({ refusal, mayBeCorpus: tables.length === 0 });
    const annotated = await readAnnotated(others, language).catch((error) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (annotated instanceof InputError) return refused(annotated.message);
    const output = joinOutputs([...tables, annotated]);
    if (!hasAnswers(output)) return refused(`${given}: ${NO_ARGUMENTS[language]}`);

    const corpus = session.corpus(serial);
    const run = importedRunOf(new Map(corpus.ids.map((id, index) => [id, corpus.current(index)])), output);
    const [unplaced] = run.unplaced;
    if (run.documents.every(([, { answers }]) => answers.length === 0))
      return refused(unplaced ? describeWarning(unplaced, language) : `${given}: ${NO_PARTNERS[language]}`);
    const record = recordOf(unusedName(corpus.journal, given), run);
    corpus.journal.setRun(record.id, record).catch(reported);
    return { name: record.name };
  },

  /** What of an imported run is not scored, with the first `mostRows` of its rows that are not. */
  importReport(serial: number, id: string, mostRows: number) {
    const { unpaired, unplaced } = importedRun(session.journal(serial), id);
    return { unpaired, unplaced: unplaced.length, rows: unplaced.slice(0, mostRows) };
  },

  /** Gives the name that the run now has. */
  renameRun(serial: number, id: string, wanted: string): string {
    const journal = session.journal(serial);
    const name = unusedName(journal, wanted, id);
    journal.setRun(id, { ...runRecord(journal, id), name }).catch(reported);
    return name;
  },

  deleteRun: (serial: number, id: string) => void session.journal(serial).setRun(id, null).catch(reported),
});
