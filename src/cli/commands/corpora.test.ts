import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, it } from "vitest";
import { buildCorpus } from "./corpora.ts";

const folder = mkdtempSync(join(tmpdir(), "darega-"));
const repository = join(folder, "upstream");
afterAll(() => rmSync(folder, { recursive: true }));

const git = (...words: string[]) =>
  execFileSync("git", ["-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], {
    encoding: "utf8",
  }).trim();

function commit(files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    writeFileSync(join(repository, path), text);
  }
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message=Annotate");
  return git("rev-parse", "HEAD");
}

const upstream = {
  name: "demo",
  repository,
  lists: { train: "id/train.id", dev: "id/dev.id" },
  documentPath: (id) => `knp/${id[0]}/${id}.knp`,
};

it("joins the train and dev splits in their lists' order, at the pinned commit", () => {
  const pinned = commit({
    "id/train.id": "b1\na1\n",
    "id/dev.id": "a2\n",
    "id/test.id": "b2\n",
    ...Object.fromEntries(["a1", "a2", "b1", "b2"].map((id) => [`knp/${id[0]}/${id}.knp`, `# S-ID:${id}-1\nEOS\n`])),
  });
  commit({ "knp/a/a1.knp": "later\n" });

  const out = join(folder, "corpora");
  buildCorpus({ ...upstream, commit: pinned }, out);
  expect(readdirSync(out).map((name) => [name, gunzipSync(readFileSync(join(out, name))).toString()])).toEqual([
    ["demo-dev.knp.gz", "# S-ID:a2-1\nEOS\n"],
    ["demo-train.knp.gz", "# S-ID:b1-1\nEOS\n# S-ID:a1-1\nEOS\n"],
  ]);
});

it("names a repository that it cannot get", () => {
  const absent = join(folder, "absent");
  expect(() => buildCorpus({ ...upstream, repository: absent, commit: "HEAD" }, folder)).toThrow(
    `git could not get ${absent}.`,
  );
});
