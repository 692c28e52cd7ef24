import type { Doc } from "../core/document/document.ts";
import { InputError, type Warning } from "../core/errors.ts";
import type { TextEncoding } from "../core/formats/encoding.ts";
import { entriesOf, listFiles, openFiles } from "../node/files.ts";

export interface ReadOptions {
  /** Detected by default. */
  readonly encoding?: TextEncoding;
  /** Called for each fault that does not stop a document from being read. */
  readonly onWarning?: (warning: Warning) => void;
}

/** The documents of a KNP, NAIST, CaboCha or CoNLL-U file, or of a folder or an archive of them, one at a time. */
export async function* readDocuments(path: string, { encoding, onWarning }: ReadOptions = {}): AsyncGenerator<Doc> {
  for await (const file of openFiles(await listFiles([path]))) {
    for await (const entry of entriesOf(file, { encoding })) {
      if (entry.format === "text") throw new InputError("This is plain text. Give it to analyzeText.", entry.place);
      for (const warning of entry.warnings) onWarning?.(warning);
      yield entry.document;
    }
  }
}
