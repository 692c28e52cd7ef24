import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { strFromU8, strToU8, zipSync } from "fflate";
import type { Doc } from "../document/document.ts";
import { type Corpus, freeName, type OriginalFile } from "../edits/corpus.ts";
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

/** Every file of the corpus with its edits applied. A file with no net change is returned byte for byte. */
export async function correctedFiles(corpus: Corpus, ledger: Ledger): Promise<CorrectedFile[]> {
  await corpus.readAll();
  const touched = ledger.touched().flatMap((name) => corpus.documents.get(name) ?? []);
  const taken = new Set(corpus.files.map(({ path }) => path));
  const files: CorrectedFile[] = [];
  for (const source of corpus.sources) {
    const edited = new Map<number, Doc>();
    const losses: CorrectedFile["losses"][number][] = [];
    for (const { name, place, entry, document } of touched.filter((each) => each.source === source)) {
      const doc = likeOriginal(document, ledger.standing(name).doc);
      if (same(doc, document)) continue;
      edited.set(place, doc);
      losses.push(...lossesOf(entry, doc).map((loss) => ({ ...loss, document: name })));
    }
    const { encoding } = source;
    const original = { path: source.name, bytes: joinedBytes(source), encoding };
    const saved = await rewrite(original.path, original.bytes, edited, encoding);
    if (isFolder(source) && saved.name === source.name) {
      const parts =
        edited.size > 0 ? splitLike(source.parts, encoding, saved.bytes, saved.encoding ?? encoding) : source.parts;
      parts.forEach(({ name: path, bytes }, i) => {
        const original = { path, bytes: source.parts[i].bytes, encoding };
        const isChanged =
          bytes.length !== original.bytes.length || bytes.some((byte, at) => byte !== original.bytes[at]);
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
 * A unified diff for `git apply`, to be run in the folder that was opened. Give it every file, changed or not: the
 * top folder that they all share is that folder. It is bytes and not text, since each file keeps its own encoding.
 */
export function patchOf(files: readonly CorrectedFile[]): Uint8Array {
  const top = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0] ?? "";
  const shared = files.every(({ path }) => path.startsWith(top)) ? top.length : 0;
  const patches = files
    .filter(({ isChanged }) => isChanged)
    .map(({ path, bytes, original }) => {
      const name = path.slice(shared);
      const [from, old] = path === original.path ? [`a/${name}`, strFromU8(original.bytes, true)] : ["/dev/null", ""];
      const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
      return createTwoFilesPatch(from, `b/${name}`, old, strFromU8(bytes, true), undefined, undefined, options);
    });
  return strToU8(patches.join(""), true);
}
