import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../core/errors.ts";
import { JCRE3, KWDLC, type Upstream, WAC } from "../../core/formats/upstream.ts";
import { replaceFile } from "../../node/replace-file.ts";

export function corpora(folder: string): void {
  for (const upstream of [KWDLC, WAC, JCRE3]) buildCorpus(upstream, folder);
}

/** Joins each split's documents in the order of its id list. The test split is left out, so that nothing is tuned on it. */
export function buildCorpus(upstream: Upstream, folder: string): void {
  const { name, repository, commit } = upstream;
  const checkout = mkdtempSync(join(tmpdir(), "darega-"));
  const git = (...words: string[]) => {
    try {
      execFileSync("git", ["-c", "core.autocrlf=false", "-C", checkout, ...words], { stdio: ["ignore", 2, 2] });
    } catch {
      throw new InputError(`git could not get ${repository}. Check that git is installed and that you are online.`);
    }
  };
  try {
    git("init", "--quiet");
    git("fetch", "--depth=1", repository, commit);
    git("checkout", "--quiet", "FETCH_HEAD");
    mkdirSync(folder, { recursive: true });
    for (const [split, list] of Object.entries(upstream.lists)) {
      const ids = readFileSync(join(checkout, list), "utf8").match(/\S+/g) ?? [];
      const documents = ids.map((id) => readFileSync(join(checkout, upstream.documentPath(id))));
      const path = join(folder, `${name}-${split}.knp.gz`);
      replaceFile(path, gzipSync(Buffer.concat(documents)));
      console.error(`Wrote ${path} (${ids.length} documents).`);
    }
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
