import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { phrasesOf } from "../document/document.ts";
import type { Action } from "../edits/actions.ts";
import type { OriginalFile } from "../edits/corpus.ts";
import { at, desk, fileOf, STORY } from "../edits/testing/story.ts";
import { encodeText, type TextEncoding } from "../formats/encoding.ts";
import { correctedFiles, patchOf, zipOf } from "./files.ts";
import { tableOf } from "./table.ts";

const verb = at("読んだ");
const fill: Action = { kind: "fill", at: verb, label: "ガ", target: "著者" };
const corrected = (text: string) => text.replace('target="彼女" sid="story-2" id="0"', 'target="著者"');

/** The bytes of a file once git has applied the patch in its folder. */
function gitApply(patch: Uint8Array, { path, bytes }: Omit<OriginalFile, "encoding">): Uint8Array {
  const cwd = mkdtempSync(join(tmpdir(), "darega-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), bytes);
  execFileSync("git", ["-c", "core.autocrlf=false", "apply"], { cwd, input: patch, stdio: "pipe" });
  return new Uint8Array(readFileSync(join(cwd, path)));
}

test.each<[string, TextEncoding, string]>([
  ["knp/a/story.knp", "utf-8", STORY],
  ["物語 その1.knp", "utf-8", `\uFEFF${STORY.replaceAll("\n", "\r\n")}`],
  ["a story.knp", "utf-8", STORY.trimEnd()],
  ["story.knp", "utf-8", STORY.replaceAll("\n", "\r")],
  ["story.knp", "euc-jp", STORY],
  ["story.knp", "shift_jis", STORY.replaceAll("\n", "\r\n")],
  ["story.knp", "iso-2022-jp", STORY],
  ["story.knp", "utf-16le", `\uFEFF${STORY}`],
])("git applies the patch to %s in %s (%#)", async (path, encoding, text) => {
  const bytes = encodeText(text, encoding);
  const { corpus, ledger, perform } = await desk({ path: `opened/${path}`, bytes, encoding });
  perform({ actions: [fill] });
  const patch = patchOf(await correctedFiles(corpus, ledger));
  expect(gitApply(patch, { path, bytes })).toEqual(encodeText(corrected(text), encoding));
});

test("files keep their folders, and one whose changes were put back by hand is unchanged", async () => {
  const { corpus, ledger, perform } = await desk(fileOf(STORY, "knp/a/1.knp"), fileOf(STORY, "knp/b/2.knp"));
  perform({ actions: [fill] });
  const thereAndBack: Action[] = [
    { kind: "clear", at: verb, label: "ガ" },
    { kind: "fill", at: verb, label: "ガ", target: at("彼女") },
    { kind: "merge", unit: "phrase", at: verb },
    { kind: "split", unit: "bunsetsu", at: verb },
  ];
  perform({ document: "story (2)", actions: thereAndBack });
  const files = await correctedFiles(corpus, ledger);
  expect(files.map(({ isChanged }) => isChanged)).toEqual([true, false]);
  expect(unzipSync(zipOf(files, 1e12))).toEqual({
    "knp/a/1.knp": fileOf(corrected(STORY)).bytes,
    "knp/b/2.knp": fileOf(STORY).bytes,
  });
});

test("the table gives each correction a row, and keeps notes as text", async () => {
  const { ledger, perform } = await desk();
  const rule = (topic: string, note: string) => ({
    subject: { queue: "doubts", span: { sentence: "story-2", start: 5, text: "読んだ。" }, topic } as const,
    verdict: "gold is wrong" as const,
    note,
  });
  perform({ actions: [fill], remark: rule("ガ", "a|b\n<img> *c*") });
  perform({ remark: rule("ヲ", "") });
  perform({ actions: [{ kind: "attach", at: 0, head: at("本") }] });
  expect(tableOf(ledger).split("\n")).toEqual([
    "| S-ID | type | wrong | right | note |",
    "| - | - | - | - | - |",
    "| story-1 | phrase head | 株式会社の → 花子が (story-1/1) D | 株式会社の → 本を (story-1/2) D | |",
    "| story-2 | ガ | 読んだ。 → 彼女 (story-2/0) | 読んだ。 → 著者 | a\\|b \\<img\\> \\*c\\* |",
    "| story-2 | ヲ | 読んだ。 → 本 (story-1/2) | ? | |",
    "",
  ]);
});

test("in WAC, one changed argument changes one line, and the patch applies", async ({ skip }) => {
  const data = process.env.DAREGA_DATA ?? skip("Set DAREGA_DATA to test with the real corpora.");
  const file = { path: "wac-dev.knp", bytes: gunzipSync(readFileSync(join(data, "corpora/wac-dev.knp.gz"))) };
  const { corpus, ledger, perform } = await desk({ ...file, encoding: "utf-8" });
  const { name, document } = [...corpus.documents.values()][40];
  const [{ start }] = phrasesOf(document).all.filter(({ phrase }) => phrase.relations.some((r) => r.label === "ガ"));
  perform({ document: name, actions: [{ ...fill, at: start }] });
  const patched = gitApply(patchOf(await correctedFiles(corpus, ledger)), file);
  const [before, after] = [file.bytes, patched].map((bytes) => new TextDecoder().decode(bytes).split("\n"));
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, i) => line !== before[i])).toEqual([
    expect.stringContaining('<rel type="ガ" target="著者"/>'),
  ]);
});
