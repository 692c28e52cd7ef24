import type { Corpus } from "./corpus.ts";
import type { Transaction } from "./transaction.ts";

/**
 * Points transactions at the document that now holds their sentences. Release 0.1 took each of KNBC's sentences for a
 * document, named by its S-ID less the last number. A done mark stays behind, since it was not made of the whole post.
 */
export function followRenamed(log: readonly Transaction[], { documents }: Corpus): readonly Transaction[] {
  const isLost = ({ document, marks }: Transaction) =>
    !documents.has(document) && marks.every(({ kind }) => kind !== "done");
  if (!log.some(isLost)) return log;
  const homes = new Map(
    [...documents.values()]
      .reverse()
      .flatMap(({ name, document }) => document.sentences.map(({ id }) => [id.replace(/-\d+$/, ""), name] as const)),
  );
  return log.map((each) => (isLost(each) ? { ...each, document: homes.get(each.document) ?? each.document } : each));
}
