import { type Doc, type PhraseId, phrasesOf, phraseText } from "../../core/document/document.ts";
import { hasRelations } from "../../core/document/gold.ts";
import { isNewText } from "../../core/document/status.ts";
import { likeOriginal } from "../../core/edits/likeness.ts";
import { type CorrectedFile, correctedFiles, openedFolder, patchOf, zipOf } from "../../core/review/files.ts";
import type { Label } from "../../storage/records.ts";
import type { Session } from "../session/session.ts";

const fileOf = (name: string, bytes: Uint8Array) => new File([bytes as Uint8Array<ArrayBuffer>], name);

const wordsOf = (doc: Doc, id: PhraseId) => phraseText(phrasesOf(doc).get(id).phrase);

const folderOf = (files: readonly CorrectedFile[], { name, formerNames }: Label) =>
  openedFolder(files, formerNames?.[0] ?? name);

export const exportingApi = (session: Session) => ({
  /** What an export would hold, and what it would lose. */
  async exportOf(serial: number) {
    const { corpus, ledger, label } = session.journal(serial);
    const files = await correctedFiles(corpus, ledger, { marksChecked: true });
    const isDraft = (name: string) => isNewText(ledger.original(name) as Doc) && !ledger.standing(name).done;
    const written = (name: string) => likeOriginal(ledger.original(name) as Doc, ledger.standing(name).doc);
    return {
      files: files.length,
      drafts: ledger.touched().filter((name) => isDraft(name) && hasRelations(ledger.standing(name).doc)).length,
      /** What is in the folder where a patch applies. */
      patchBeside: /^[^/]*\/?/.exec(files[0].path.slice(folderOf(files, label).length))?.[0] ?? "",
      changed: files.filter(({ isChanged }) => isChanged).map(({ path }) => path),
      losses: files
        .flatMap(({ losses }) => losses)
        .map((loss) => ({
          ...loss,
          words: loss.phrase === undefined ? undefined : wordsOf(written(loss.document), loss.phrase),
        })),
    };
  },

  /** Empty if no file differs from its original. `losses` counts what the files' formats could not hold. */
  async patch(serial: number) {
    const { corpus, ledger, label } = session.journal(serial);
    const files = await correctedFiles(corpus, ledger);
    const patch = new Blob([patchOf(files, folderOf(files, label)).slice()], { type: "text/x-patch" });
    return { patch, losses: files.flatMap(({ losses }) => losses).filter(({ kind }) => kind !== "layout").length };
  },

  /** A corpus of one file gives that file. Any other gives a zip, which keeps the folders. */
  async exportFile(serial: number, which: "changed" | "all"): Promise<File> {
    const { corpus, ledger, label } = session.journal(serial);
    const files = await correctedFiles(corpus, ledger, { marksChecked: true });
    if (files.length === 1 && !files[0].path.includes("/")) return fileOf(files[0].path, files[0].bytes);
    const wanted = files.filter(({ isChanged }) => isChanged || which === "all");
    return fileOf(`${label.name.replace(/\.zip$/i, "")}-corrected.zip`, zipOf(wanted, Date.now()));
  },
});
