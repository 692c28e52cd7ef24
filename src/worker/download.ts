import { InputError, type Wording } from "../core/errors.ts";
import { isShipped, type ModelId, modelFile } from "../core/resources.ts";

const REPORT_EVERY_MS = 200;

const UNREACHABLE = {
  en: "The download failed. Check the connection.",
  ja: "ダウンロードに失敗しました。接続を確認してください。",
};
const WEB_PAGE = {
  en: "The server sent a web page in place of this file.",
  ja: "サーバーがこのファイルの代わりにウェブページを返しました。",
};

export interface Download {
  readonly path: string;
  readonly bytes: number;
  /** From 0 to 1. It stays at 0 until the end if the server gives no length. */
  readonly share: number;
}

/** Fetches one of the site's own files. */
export async function download(
  root: string,
  path: string,
  report?: (progress: Download) => void,
  cache: RequestCache = "no-cache",
) {
  const fail = (cause: Wording) => new InputError(cause, { file: path });
  const unreachable = () => Promise.reject(fail(UNREACHABLE));
  // Always revalidated: models keep their names when retrained, and a retry must not be given the bad answer again.
  const response = await fetch(new URL(path, root), { cache }).catch(unreachable);
  if (!response.ok || !response.body) {
    const status = `${response.status} ${response.statusText}`.trim();
    throw fail({ en: `The server answered ${status}`, ja: `サーバーの応答は ${status} でした。` });
  }
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw fail(WEB_PAGE);

  const length = Number(response.headers.get("Content-Length")) || Infinity;
  let [bytes, reported] = [0, -Infinity];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      stream.enqueue(chunk);
      if (performance.now() < reported + REPORT_EVERY_MS) return;
      reported = performance.now();
      report?.({ path, bytes, share: Math.min(bytes / length, 0.99) });
    },
  });
  const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(unreachable);
  report?.({ path, bytes, share: 1 });
  return new Uint8Array(content);
}

/** What an error message calls a model's file. */
export const fileNameOf = (id: ModelId) => (isShipped(id) ? modelFile(id) : "The stored model");
