import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join, relative } from "node:path";
import { modelFileForTests } from "../src/core/testing/frozen.ts";
import { TINY_ENCODER } from "../src/core/testing/tiny-encoder.ts";

/** The site must work wherever it is put, so it is tested away from the server's root. */
export const SUB_PATH = "/tools/pas/";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Only an isolated page may measure its memory. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

interface Hosting {
  readonly port?: number;
  /** Serves the models as they are shipped, and not the frozen ones and the tiny encoder. */
  readonly asShipped?: boolean;
  readonly isolated?: boolean;
}

const withEtag = (body: Uint8Array) => ({ body, etag: `"${createHash("md5").update(body).digest("hex")}"` });

async function readBuilt(path: string, asShipped: boolean) {
  const isTiny = !asShipped && path.startsWith("models/encoder");
  const file = isTiny ? join(TINY_ENCODER, relative("models", path)) : new URL(`../dist/app/${path}`, import.meta.url);
  const built = await readFile(file).catch(() => undefined);
  if (!built) return undefined;
  return withEtag(asShipped || !path.startsWith("models/") ? built : modelFileForTests(basename(path), built));
}

const cache = new Map<string, ReturnType<typeof readBuilt>>();

function builtFile(path: string, asShipped: boolean) {
  const key = `${asShipped} ${path}`;
  if (!cache.has(key)) cache.set(key, readBuilt(path, asShipped));
  return cache.get(key);
}

/** A static host for the built site. It records what it sends, and can switch to a new release or withhold files. */
export async function hostSite({ port = 0, asShipped = false, isolated = false }: Hosting = {}) {
  const sent: { path: string; bytes: number }[] = [];
  const changes = new Map<string, (text: string) => string>();
  let withheld: RegExp | undefined;
  const server = createServer(async ({ url = "", headers }, response) => {
    const { pathname } = new URL(url, "http://127.0.0.1");
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const built = pathname.startsWith(SUB_PATH) && !withheld?.test(path) && (await builtFile(path, asShipped));
    if (!built) return void response.writeHead(404).end();
    const changed = changes.get(path)?.(built.body.toString());
    const { body, etag } = changed === undefined ? built : withEtag(Buffer.from(changed));
    const known = headers["if-none-match"] === etag;
    sent.push({ path, bytes: known ? 0 : body.length });
    response.writeHead(known ? 304 : 200, {
      ...(isolated && ISOLATED),
      etag,
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-length": body.length,
    });
    response.end(known ? undefined : body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    sent,
    /** A release that differs in its page, and so in the revision that the service worker lists for it. */
    release(name: string) {
      changes.set("index.html", (page) => page.replace("<html", `<html data-release="${name}"`));
      changes.set("offline.js", (script) => script.replace(/"\w+"(,"url":"index.html")/, `"${name}"$1`));
    },
    withhold(paths: RegExp | undefined) {
      withheld = paths;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
