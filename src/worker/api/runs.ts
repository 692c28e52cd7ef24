import { hasRelations } from "../../core/document/gold.ts";
import { InputError, type Wording } from "../../core/errors.ts";
import { type Mismatch, pairDocuments } from "../../core/evaluation/pairing.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { readFiles } from "./opening.ts";

const NO_ARGUMENTS = { en: "This file has no arguments to score.", ja: "このファイルには評価できる項がありません。" };
const NO_PARTNERS = {
  en: "None of its documents has the text of one in this corpus.",
  ja: "このコーパスと本文が一致する文書がありません。",
};

export const runsApi = (session: Session) => ({
  /** These runs go on, and any other pauses. */
  showRuns: (ids: readonly RunId[]) => session.runs.show(ids),

  setStopped: (id: RunId, stopped: boolean) => session.runs.start(id).setStopped(stopped),

  /** Null if the run has not begun, or has been let go. */
  runSince: (id: RunId, version: number) => session.runs.find(id)?.since(version) ?? null,

  /** Adds another system's files as a run, and lists the documents of either side that found no partner. */
  async importRun(corpus: number, serial: number, files: readonly File[], language: keyof Wording = "en") {
    const entries = (await readFiles(files, language)).files.flatMap((file) => file.entries);
    const system = entries.flatMap((entry) => (entry.format === "text" ? [] : entry.document));
    if (!system.some(hasRelations)) throw new InputError(NO_ARGUMENTS[language], { file: files[0].name });
    const gold = session.corpus(corpus);
    const golds = gold.goldDocuments();
    const { partners, extra } = pairDocuments([...golds.values()], system);
    const byIndex = new Map([...golds.keys()].map((index, place) => [index, partners[place]]));
    const unpaired: { id: string; why: Mismatch | "extra" }[] = [];
    for (const [index, why] of byIndex) if (typeof why === "string") unpaired.push({ id: gold.ids[index], why });
    if (unpaired.length === golds.size) throw new InputError(NO_PARTNERS[language], { file: files[0].name });
    gold.imported.set(serial, byIndex);
    return [...unpaired, ...extra.map((id) => ({ id, why: "extra" as const }))];
  },
});
