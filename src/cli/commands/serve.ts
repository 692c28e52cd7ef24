import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import sirv from "sirv";
import { ENCODER_INDEX, isPartPath } from "../../core/encoder/files.ts";
import { InputError } from "../../core/errors.ts";
import { MODEL_NAMES, modelFile, RESOURCE_FILES, type ReadFile } from "../../core/resources.ts";
import { SHIPPED_SITE, siteFiles } from "../../node/shipped.ts";
import { print } from "../output.ts";
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from "../policy.ts";

const LOOPBACK = "127.0.0.1";

/** The package holds these files only once, outside the site's folder, where the command line reads them. */
const SHARED_FILES = new Set([...RESOURCE_FILES, ...MODEL_NAMES.map(modelFile), ENCODER_INDEX]);

const isShared = (path: string) => SHARED_FILES.has(path) || isPartPath(path);

/** Looks at the disk for each request, so the site can be rebuilt under it. */
export function siteServer(folder: string, readShared: ReadFile): Server {
  const site = sirv(folder, { dev: true });
  return createServer(async (request, response) => {
    response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    response.setHeaders(new Headers(ISOLATION_HEADERS));
    response.setHeader("Cache-Control", "no-cache");
    const path = request.url?.slice(1) ?? "";
    const shared = isShared(path) ? await readShared(path).catch(() => undefined) : undefined;
    if (shared) response.end(shared);
    else site(request, response);
  });
}

export async function serve(options: { port: number; open: boolean }): Promise<void> {
  if (!existsSync(SHIPPED_SITE)) throw new InputError("The workbench has not been built. Run `npm run build`.");
  const server = siteServer(SHIPPED_SITE, siteFiles());

  // The browser stores work by origin, so falling back on another port would make it seem lost.
  await once(server.listen(options.port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new InputError(`Port ${options.port} is in use. Stop what is using it, or give another with --port.`);
  });
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await print(`${url}\n`);
  console.error("The workbench is at that address, on this computer only. Ctrl+C stops it.");
  if (options.open) await open(url);
}
