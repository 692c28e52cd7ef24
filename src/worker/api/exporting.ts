import { type Doc, type PhraseId, phrasesOf, phraseText } from "../../core/document/document.ts";
import { likeOriginal } from "../../core/edits/likeness.ts";
import { correctedFiles, zipOf } from "../../core/review/files.ts";
import type { Session } from "../session/session.ts";

const fileOf = (name: string, bytes: Uint8Array) => new File([bytes as Uint8Array<ArrayBuffer>], name);

const wordsOf = (doc: Doc, id: PhraseId) => phraseText(phrasesOf(doc).get(id).phrase);

export const exportingApi = (session: Session) => ({
  /** What an export would hold, and what it would lose. */
  async exportOf(serial: number) {
    const { corpus, ledger } = session.journal(serial);
    const files = await correctedFiles(corpus, ledger);
    const written = (name: string) => likeOriginal(ledger.original(name) as Doc, ledger.standing(name).doc);
    return {
      files: files.length,
      changed: files.filter(({ isChanged }) => isChanged).map(({ path }) => path),
      losses: files
        .flatMap(({ losses }) => losses)
        .map((loss) => ({
          ...loss,
          words: loss.phrase === undefined ? undefined : wordsOf(written(loss.document), loss.phrase),
        })),
    };
  },

  /** A corpus of one file gives that file. Any other gives a zip, which keeps the folders. */
  async exportFile(serial: number, which: "changed" | "all"): Promise<File> {
    const { corpus, ledger, label } = session.journal(serial);
    const files = await correctedFiles(corpus, ledger);
    if (files.length === 1 && !files[0].path.includes("/")) return fileOf(files[0].path, files[0].bytes);
    const wanted = files.filter(({ isChanged }) => isChanged || which === "all");
    return fileOf(`${label.name.replace(/\.zip$/i, "")}-corrected.zip`, zipOf(wanted, Date.now()));
  },
});
