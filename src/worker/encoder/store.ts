import { sum } from "d3-array";
import runtimeUrl from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import {
  ENCODER_FOLDER,
  ENCODER_INDEX,
  type EncoderIndex,
  type EncoderPart,
  isIntact,
  partPath,
  readEncoderIndex,
} from "../../core/encoder/files.ts";
import { InputError } from "../../core/errors.ts";
import { type Download, download } from "../download.ts";

/** The build measures onnxruntime-web's WebAssembly, so that it can be checked like a part. */
declare const ONNX_RUNTIME: Omit<EncoderPart, "file">;

const CACHE = "darega-encoder";

const NEEDS_HTTPS = {
  en: "The encoder can be checked only on a site that is served over HTTPS.",
  ja: "エンコーダの検証は、HTTPS で配信されるサイトでのみ行えます。",
};
const DAMAGED = { en: "The file arrived damaged.", ja: "届いたファイルが破損しています。" };

interface CheckedFile extends Omit<EncoderPart, "file"> {
  readonly path: string;
}

const runtimeFile = (root: string): CheckedFile => ({
  ...ONNX_RUNTIME,
  path: new URL(runtimeUrl, root).href.replace(root, ""),
});

const partFile = (part: EncoderPart): CheckedFile => ({ ...part, path: partPath(part) });

/** The encoder's parts and its runtime. Each is downloaded once, checked, and kept in Cache Storage for offline use. */
export class EncoderStore {
  private readonly files: readonly CheckedFile[];
  private readonly arrived = new Map<string, number>();
  readonly index: EncoderIndex;

  private constructor(
    private readonly root: string,
    /** Where the browser forbids storage, every visit downloads again. */
    private readonly cache: Cache | undefined,
    private readonly indexBytes: Uint8Array,
    private readonly report?: (progress: Download) => void,
  ) {
    this.index = readEncoderIndex(indexBytes);
    this.files = [runtimeFile(root), ...Object.values(this.index).flat().map(partFile)];
  }

  /** The site's index, or else the one that was kept. All files are reported as one download, of `ENCODER_FOLDER`. */
  static async open(root: string, report?: (progress: Download) => void): Promise<EncoderStore> {
    if (!crypto.subtle) throw new InputError(NEEDS_HTTPS);
    const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
    const index = await download(root, ENCODER_INDEX).catch(
      async (error) => (await bytesIn(cache, new URL(ENCODER_INDEX, root))) ?? Promise.reject(error),
    );
    return new EncoderStore(root, cache, index, report);
  }

  async bytesToDownload(): Promise<number> {
    const kept = new Set((await this.cache?.keys())?.map(({ url }) => url));
    return sum(this.files, ({ path, bytes }) => (kept.has(this.urlOf(path).href) ? 0 : bytes));
  }

  runtime(): Promise<Uint8Array> {
    return this.read(runtimeFile(this.root));
  }

  part(part: EncoderPart): Promise<Uint8Array> {
    return this.read(partFile(part));
  }

  /** For when every file has been read. Until then, an earlier encoder stays whole. */
  async replaceEarlier(): Promise<void> {
    await this.keep(ENCODER_INDEX, this.indexBytes);
    const listed = [ENCODER_INDEX, ...this.files.map(({ path }) => path)].map((path) => this.urlOf(path).href);
    for (const request of (await this.cache?.keys()) ?? []) {
      // Another copy of the site may share this origin.
      if (request.url.startsWith(this.root) && !listed.includes(request.url)) await this.cache?.delete(request);
    }
  }

  private async read(file: CheckedFile): Promise<Uint8Array> {
    const kept = await bytesIn(this.cache, this.urlOf(file.path));
    const bytes = kept && (await isIntact(file, kept)) ? kept : await this.fetch(file);
    this.advance(file.path, bytes.length);
    return bytes;
  }

  private async fetch(file: CheckedFile): Promise<Uint8Array> {
    // The HTTP cache would hold a second copy, and would answer a retry with a damaged one.
    const bytes = await download(this.root, file.path, ({ bytes }) => this.advance(file.path, bytes), "no-store");
    if (!(await isIntact(file, bytes))) throw new InputError(DAMAGED, { file: file.path });
    await this.keep(file.path, bytes);
    return bytes;
  }

  /** On a full disk the encoder still works, for this visit. */
  private async keep(path: string, bytes: Uint8Array): Promise<void> {
    await this.cache?.put(this.urlOf(path), new Response(bytes as Uint8Array<ArrayBuffer>)).catch(() => {});
  }

  private advance(path: string, arrived: number): void {
    this.arrived.set(path, arrived);
    const bytes = sum(this.arrived.values());
    this.report?.({ path: ENCODER_FOLDER, bytes, share: bytes / sum(this.files, (file) => file.bytes) });
  }

  private urlOf(path: string): URL {
    return new URL(path, this.root);
  }
}

async function bytesIn(cache: Cache | undefined, url: URL): Promise<Uint8Array | undefined> {
  const buffer = await cache
    ?.match(url)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  return buffer && new Uint8Array(buffer);
}
