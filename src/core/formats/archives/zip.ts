import {
  type Entry,
  ERR_ENCRYPTED,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError, messageOf } from "../../errors.ts";
import type { GivenFile } from "../bytes.ts";
import { cutShort, damaged } from "./damage.ts";

const NEEDS_PASSWORD = {
  en: "This archive needs a password. Unpack it, and open the folder.",
  ja: "パスワード付きのアーカイブです。展開してからフォルダを開いてください。",
};
const UNKNOWN_METHOD = {
  en: "This is compressed by a method other than Deflate. Unpack it, and open the folder.",
  ja: "Deflate 以外の方式で圧縮されています。展開してからフォルダを開いてください。",
};

function refusalOf(file: string, error: unknown): InputError {
  const message = messageOf(error);
  if (message === ERR_ENCRYPTED) return new InputError(NEEDS_PASSWORD, { file });
  if (message === ERR_UNSUPPORTED_COMPRESSION) return new InputError(UNKNOWN_METHOD, { file });
  return (message === ERR_EOCDR_NOT_FOUND ? cutShort : damaged)(file);
}

const isFile = (entry: Entry): entry is FileEntry => !entry.directory;

/** A zip's files, by their paths in it. Each is inflated, and its checksum checked, only when it is read. */
export async function zipMembers(file: string, archive: Uint8Array): Promise<GivenFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(archive), {
    useWebWorkers: false,
    checkCrc32: true,
    checkLocalFilename: true,
    // Nothing is written under these names until `importFiles` has made them safe.
    filenameValidation: "tolerant",
    // A name that is not UTF-8 comes from Japanese Windows.
    decodeText: (name, encoding) => (encoding === "cp437" ? new TextDecoder("shift_jis").decode(name) : undefined),
  });
  try {
    const listed = await reader.getEntries();
    // One wrong bit marks a file as a folder.
    if (listed.some(({ directory, uncompressedSize }) => directory && uncompressedSize > 0)) throw damaged(file);
    const entries = listed.filter(isFile);
    if (entries.some(({ encrypted }) => encrypted)) throw new Error(ERR_ENCRYPTED);
    // A name has no checksum, but is stored twice. One that is damaged could have its file passed over.
    for (const entry of entries) await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true });
    return entries.map((entry) => {
      const name = entry.filename.replaceAll("\\", "/");
      async function* bytes() {
        yield await entry.getData(new Uint8ArrayWriter()).catch((error) => {
          throw refusalOf(`${file}/${name}`, error);
        });
      }
      return { name, size: entry.uncompressedSize, bytes: bytes() };
    });
  } catch (error) {
    throw refusalOf(file, error);
  }
}
