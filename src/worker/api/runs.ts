import { InputError } from "../../core/errors.ts";
import { type Mismatch, pairDocuments } from "../../core/evaluation/pairing.ts";
import { hasRelations } from "../session/open-corpus.ts";
import type { RunId } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import { readFiles } from "./opening.ts";

export const runsApi = (session: Session) => ({
  /** These runs go on, and any other pauses. */
  showRuns: (ids: readonly RunId[]) => session.runs.show(ids),

  setStopped: (id: RunId, stopped: boolean) => session.runs.start(id).setStopped(stopped),

  /** Null if the run has not begun, or has been let go. */
  runSince: (id: RunId, version: number) => session.runs.find(id)?.since(version) ?? null,

  /** Adds another system's files as a run, and lists the documents of either side that found no partner. */
  async importRun(corpus: number, serial: number, files: readonly File[]) {
    const entries = (await readFiles(files, () => true)).files.flatMap((file) => file.entries);
    const system = entries.flatMap((entry) => (entry.format === "text" ? [] : entry.document));
    if (!system.some(hasRelations))
      throw new InputError("This file has no arguments to score.", { file: files[0].name });
    const gold = session.corpus(corpus);
    const golds = gold.goldDocuments();
    const { partners, extra } = pairDocuments([...golds.values()], system);
    const byIndex = new Map([...golds.keys()].map((index, place) => [index, partners[place]]));
    const unpaired: { id: string; why: Mismatch | "extra" }[] = [];
    for (const [index, why] of byIndex) if (typeof why === "string") unpaired.push({ id: gold.ids[index], why });
    if (unpaired.length === golds.size)
      throw new InputError("None of its documents has the text of one in this corpus.", { file: files[0].name });
    gold.imported.set(serial, byIndex);
    return [...unpaired, ...extra.map((id) => ({ id, why: "extra" as const }))];
  },
});
