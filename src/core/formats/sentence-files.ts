import { groups } from "d3-array";

/** KNBC and the Kyoto annotation tool keep a folder for each document, and in it `doc/doc-1`, `doc/doc-2` and so on. */
const SENTENCE_FILE = /^((?:.*[/\\])?([^/\\]+))[/\\]\2(?:-\d+)+$/;

export const isSentenceFile = (path: string) => SENTENCE_FILE.test(path);

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** The files to read: a folder of sentences is one, under the folder's name, and any other path is its own. */
export function joinSentenceFiles(paths: readonly string[]): { name: string; paths: string[] }[] {
  return groups(paths, (path, i) => SENTENCE_FILE.exec(path)?.[1] ?? i).map(([folder, parts]) => ({
    name: typeof folder === "string" ? folder : parts[0],
    paths: parts.sort(byNumber),
  }));
}
