import { group } from "d3-array";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { strFromU8, strToU8, zipSync } from "fflate";
import { sameBytes } from "../bytes.ts";
import type { Doc } from "../document/document.ts";
import { isDone, isNewText, statusOf } from "../document/status.ts";
import { type Corpus, type CorpusDocument, freeName, type OriginalFile } from "../edits/corpus.ts";
import { same } from "../edits/edit.ts";
import type { Ledger } from "../edits/ledger.ts";
import { likeOriginal } from "../edits/likeness.ts";
import { isFolder, joinedBytes, splitLike } from "../formats/archives/sentence-files.ts";
import { type Loss, lossesOf, rewrite } from "../formats/rewrite.ts";

export interface CorrectedFile {
  /** The original's path. For a format that cannot be written, it has the KNP extension. */
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly original: OriginalFile;
  readonly isChanged: boolean;
  /** What its format could not hold. */
  readonly losses: readonly (Loss & { readonly document: string })[];
}

/**
 * The documents of one source that differ from it, as they are to be written. Once some of its new text has been
 * worked on, the rest is marked as draft too, or it would pass for gold that has no arguments.
 */
function changedDocuments(documents: readonly CorpusDocument[], ledger: Ledger, marksChecked: boolean) {
  const touched = new Set(ledger.log.map(({ document }) => document));
  const states = documents.map((each) => {
    const { doc, done } = ledger.standing(each.name);
    return { ...each, done, doc: touched.has(each.name) ? likeOriginal(each.document, doc) : doc };
  });
  const isBegun = states.some(
    ({ document, doc, done }) => isNewText(document) && (done !== isDone(document) || !same(doc, document)),
  );
  return states.flatMap(({ doc, done, ...each }) => {
    const isMarked = isNewText(each.document) ? isBegun : marksChecked;
    const status = isMarked ? statusOf(each.document, done) : doc.status;
    return status === doc.status && same(doc, each.document) ? [] : { ...each, doc: { ...doc, status } };
  });
}

/**
 * Every file of the corpus with its edits applied. A file with no net change is returned byte for byte. Done marks on
 * gold are written only with `marksChecked`, since they are no correction.
 */
export async function correctedFiles(
  corpus: Corpus,
  ledger: Ledger,
  { marksChecked = false } = {},
): Promise<CorrectedFile[]> {
  await corpus.readAll();
  const bySource = group(corpus.documents.values(), ({ source }) => source);
  const touched = new Set(ledger.touched().map((name) => corpus.documents.get(name)?.source));
  const taken = new Set(corpus.files.map(({ path }) => path));
  const parsed = new Set(corpus.files.filter(({ isParsed }) => isParsed).map(({ path }) => path));
  const files: CorrectedFile[] = [];
  for (const source of corpus.sources) {
    const edited = new Map<number, Doc>();
    const losses: CorrectedFile["losses"][number][] = [];
    const changed = touched.has(source) ? changedDocuments(bySource.get(source) ?? [], ledger, marksChecked) : [];
    for (const { name, place, entry, doc } of changed) {
      edited.set(place, doc);
      losses.push(...lossesOf(entry, doc).map((loss) => ({ ...loss, document: name })));
    }
    const { encoding } = source;
    const original = { path: source.name, bytes: joinedBytes(source), encoding, isParsed: parsed.has(source.name) };
    const saved = await rewrite(original.path, original.bytes, edited, encoding);
    if (isFolder(source) && saved.name === source.name) {
      const parts =
        edited.size > 0 ? splitLike(source.parts, encoding, saved.bytes, saved.encoding ?? encoding) : source.parts;
      parts.forEach(({ name: path, bytes }, i) => {
        const original = { path, bytes: source.parts[i].bytes, encoding };
        const isChanged = !sameBytes(bytes, original.bytes);
        files.push({ path, bytes, original, isChanged, losses: i === 0 ? losses : [] });
      });
    } else {
      const path =
        saved.name === original.path ? saved.name : freeName(saved.name.replace(/\.knp$/, ""), taken, ".knp");
      taken.add(path);
      files.push({ path, bytes: saved.bytes, original, isChanged: edited.size > 0, losses });
    }
  }
  return files;
}

/** `time` is the files' date, in milliseconds since 1970. */
export const zipOf = (files: readonly CorrectedFile[], time: number): Uint8Array =>
  zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])), { mtime: time });

/**
 * The top folder that a patch leaves out of its paths, with its slash. That is the folder that was opened as `name`,
 * or the one that an archive of that name unpacks to. The `knp` of an archive with no top folder stays.
 */
export function openedFolder(files: readonly CorrectedFile[], name: string): string {
  const top = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0] ?? "";
  const isNamed = name.startsWith(top.slice(0, -1)) && /^($|[ .])/.test(name.slice(top.length - 1));
  return isNamed && files.every(({ path }) => path.startsWith(top)) ? top : "";
}

/**
 * A unified diff for `git apply`, to be run in `folder`. It is bytes and not text, since each file keeps its own
 * encoding. It creates any file that the user does not have, such as the KNP that plain text has become.
 */
export function patchOf(files: readonly CorrectedFile[], folder = ""): Uint8Array {
  const patches = files
    .filter(({ isChanged }) => isChanged)
    .map(({ path, bytes, original }) => {
      const name = path.slice(folder.length);
      const exists = path === original.path && !original.isParsed;
      const [from, old] = exists ? [`a/${name}`, strFromU8(original.bytes, true)] : ["/dev/null", ""];
      const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
      return createTwoFilesPatch(from, `b/${name}`, old, strFromU8(bytes, true), undefined, undefined, options);
    });
  return strToU8(patches.join(""), true);
}
