import type { Wording } from "../../errors.ts";
import type { NamedBytes } from "../bytes.ts";
import { isSentenceFile } from "./sentence-files.ts";

/** The files of a folder or an archive, by what is done with them. */
export interface Selection<File> {
  readonly corpus: readonly File[];
  readonly idLists: readonly File[];
  readonly passedOver: readonly File[];
  /** Those of `passedOver` that `withText` would have had read. */
  readonly texts: readonly File[];
}

export const NO_CORPUS: Wording = {
  en: "This holds no .knp, .ntc, .cabocha, .conllu, .txt or .org file.",
  ja: ".knp、.ntc、.cabocha、.conllu、.txt、.org のいずれのファイルも入っていません。",
};

const UNWANTED = /(^|[/\\])(\.[^./\\]|__MACOSX|(README|LICEN[CS]E|COPYING)[^/\\]*$)/i;

/**
 * A corpus's checkout holds each document both as .knp and as .org, beside its README and id lists. So annotated
 * files are taken if there are any, else text files, and else files with no ending, whatever those turn out to hold.
 */
export function selectFiles<File extends Pick<NamedBytes, "name">>(
  files: readonly File[],
  withText = false,
): Selection<File> {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const visible = sorted.filter(({ name }) => !UNWANTED.test(name));
  const named = (pattern: RegExp) => visible.filter(({ name }) => pattern.test(name.replace(/\.gz$/i, "")));
  const annotated = [
    ...named(/\.(knp|ntc|cabocha|cab|conllu)$/i),
    ...visible.filter(({ name }) => isSentenceFile(name)),
  ];
  const texts = named(/\.(txt|org|juman|jumanpp|mecab)$/i);
  const first = withText ? [...annotated, ...texts] : annotated;
  const corpus = new Set([first, texts].find(({ length }) => length > 0) ?? named(/(^|[/\\])[^./\\]+$/));
  const idLists = named(/\.id$/i);
  return {
    corpus: sorted.filter((file) => corpus.has(file)),
    idLists,
    passedOver: sorted.filter((file) => !corpus.has(file) && !idLists.includes(file)),
    texts: texts.filter((file) => !corpus.has(file)),
  };
}
