import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Only an isolated page may measure its memory. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** A static host for the built site, which tells what it sent and can be given a new release, or be switched off. */
export async function hostSite() {
  const sent: { path: string; bytes: number }[] = [];
  const changes = new Map<string, (text: string) => string>();
  let withheld: RegExp | undefined;
  const server = createServer(async ({ url = "", headers }, response) => {
    const path = url.replace("/pas/", "") || "index.html";
    const built = await readFile(new URL(`../dist/app/${path}`, import.meta.url)).catch(() => undefined);
    if (!built || withheld?.test(path)) return void response.writeHead(404).end();
    const body = changes.get(path)?.(built.toString()) ?? built;
    const etag = `"${createHash("md5").update(body).digest("hex")}"`;
    const known = headers["if-none-match"] === etag;
    sent.push({ path, bytes: known ? 0 : Buffer.byteLength(body) });
    response.writeHead(known ? 304 : 200, {
      ...ISOLATED,
      etag,
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(known ? undefined : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/pas/`,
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
