import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../core/errors.ts";

interface Upstream {
  readonly name: string;
  readonly repository: string;
  readonly commit: string;
  /** The folder of its id lists. */
  readonly lists: string;
  /** A document lies in the folder named by this many characters of its id. */
  readonly prefix: number;
}

const UPSTREAMS: readonly Upstream[] = [
  {
    name: "kwdlc",
    repository: "https://github.com/ku-nlp/KWDLC",
    commit: "c6ae49d29eca4e1134c6676d682adf5ed6a25f5a",
    lists: "id/split_for_pas",
    prefix: 13,
  },
  {
    name: "wac",
    repository: "https://github.com/ku-nlp/WikipediaAnnotatedCorpus",
    commit: "7d87af5ebb4ddb5aca5b6b99f00d66cfa239c570",
    lists: "id",
    prefix: 8,
  },
];

export function corpora(folder: string): void {
  for (const upstream of UPSTREAMS) buildCorpus(upstream, folder);
}

/** Joins each split's documents in the order of its id list. The test split is left out, so that nothing is tuned on it. */
export function buildCorpus({ name, repository, commit, lists, prefix }: Upstream, folder: string): void {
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
    for (const split of ["train", "dev"]) {
      const ids = readFileSync(join(checkout, lists, `${split}.id`), "utf8").match(/\S+/g) ?? [];
      const documents = ids.map((id) => readFileSync(join(checkout, "knp", id.slice(0, prefix), `${id}.knp`)));
      const path = join(folder, `${name}-${split}.knp.gz`);
      writeFileSync(path, gzipSync(Buffer.concat(documents)));
      console.error(`Wrote ${path} (${ids.length} documents).`);
    }
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
