import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { phrasesOf } from "../document/document.ts";
import { isNewText } from "../document/status.ts";
import type { Action } from "../edits/actions.ts";
import type { OriginalFile } from "../edits/corpus.ts";
import { slotSubject } from "../edits/remarks.ts";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { encodeText, type TextEncoding } from "../formats/encoding.ts";
import { parsed } from "../formats/testing/files.ts";
import { correctedFiles, openedFolder, patchOf, zipOf } from "./files.ts";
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
  const files = await correctedFiles(corpus, ledger);
  const patch = patchOf(files, openedFolder(files, "opened"));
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
  const rule = (topic: string, note: string, verdict = "gold is wrong") => ({
    subject: { queue: "doubts", span: { sentence: "story-2", start: 5, text: "読んだ。" }, topic } as const,
    verdict,
    note,
  });
  perform({ actions: [fill], remark: rule("ガ", "a|b\n<img> *c*") });
  perform({ remark: rule("ヲ", "", "both are wrong") });
  perform({ remark: rule("link ニ 犬", "") });
  perform({ remark: rule("head phrase", "") });
  perform({ actions: [{ kind: "attach", at: 0, head: at("本") }] });
  expect(tableOf(ledger).split("\n")).toEqual([
    "| S-ID | type | wrong | right | note |",
    "| - | - | - | - | - |",
    "| story-1 | phrase head | 株式会社の (story-1/0) → 花子が (story-1/1) D | 株式会社の (story-1/0) → 本を (story-1/2) D | |",
    "| story-2 | ガ | 読んだ。 (story-2/2) → 彼女 (story-2/0) | 読んだ。 (story-2/2) → 著者 | a\\|b \\<img\\> \\*c\\* |",
    "| story-2 | ヲ | 読んだ。 (story-2/2) → 本 (story-1/2) | ? | |",
    "| story-2 | ニ | 読んだ。 (story-2/2) → ∅ | ? | |",
    "| story-2 | phrase head | 読んだ。 (story-2/2) → -1D | ? | |",
    "",
  ]);
});

test("a correction that was put back by hand leaves no table", async () => {
  const { ledger, perform } = await desk();
  perform({ actions: [fill], remark: { subject: slotSubject(story, "doubts", verb, "ガ"), verdict: "gold is wrong" } });
  perform({ actions: [{ ...fill, target: at("彼女") }] });
  expect(tableOf(ledger)).toBeUndefined();
});

test.each([
  ["KWDLC-master (1).zip", "KWDLC-master/knp/a.knp", "KWDLC-master/"],
  ["corpus.zip", "knp/a.knp", ""],
  ["knp2.zip", "knp/a.knp", ""],
])("a patch for %s, which holds %s, applies in “%s”", async (name, path, folder) => {
  const { corpus, ledger } = await desk(fileOf(STORY, path));
  expect(openedFolder(await correctedFiles(corpus, ledger), name)).toBe(folder);
});

test("the patch for plain text creates its KNP file", async () => {
  const { corpus, ledger, perform } = await desk({ ...fileOf(STORY), isParsed: true });
  perform({ actions: [fill] });
  const patch = new TextDecoder().decode(patchOf(await correctedFiles(corpus, ledger)));
  expect(patch).toMatch(/^--- \/dev\/null\n\+\+\+ b\/story.knp\n/);
});

test.each<[TextEncoding, string]>([
  ["iso-2022-jp", "©"],
  ["shift_jis", "〜"],
  ["euc-jp", "−"],
])("a file in %s that is edited to hold %s reads back the same", async (encoding, text) => {
  const { corpus, ledger, perform } = await desk({ path: "a.knp", bytes: encodeText(STORY, encoding), encoding });
  perform({ actions: [{ kind: "memo", at: 0, text }] });
  const [{ bytes }] = await correctedFiles(corpus, ledger);
  expect((await parsed(bytes))[0].document.sentences[0].phrases[0].memo).toBe(text);
});

describe("handing work over", () => {
  const bare = (id: string) => STORY.replace(/<rel .*\/>/g, "").replaceAll("story", id);
  const exported = async ({ corpus, ledger }) =>
    (await correctedFiles(corpus, ledger, { marksChecked: true })).map(({ bytes }) => Buffer.from(bytes).toString());

  test("new text comes back as done or as a draft, and a file that nobody edited is the same", async () => {
    const first = await desk(fileOf(bare("a") + bare("b") + bare("c")), fileOf(bare("d"), "d.knp"));
    first.perform({ document: "a", actions: [fill], done: true });
    first.perform({ document: "b", actions: [fill] });
    const [text, untouched] = await exported(first);
    expect(text.match(/.*DAREGA.*/g)).toEqual([
      "# S-ID:a-1 DAREGA:done MEMO:",
      "# S-ID:b-1 DAREGA:draft MEMO:",
      "# S-ID:c-1 DAREGA:draft MEMO:",
    ]);
    expect(untouched).toBe(bare("d"));

    const second = await desk(fileOf(text));
    const standings = ["a", "b"].map((name) => second.ledger.standing(name));
    expect(standings.map(({ doc, done }) => `${isNewText(doc)} ${done}`)).toEqual(["true true", "true false"]);
    expect(await exported(second)).toEqual([text]);
    second.perform({ document: "a", done: false });
    expect(await exported(second)).toEqual([text.replace(":done", ":draft")]);
  });

  test.each([STORY, `\uFEFF${STORY.replaceAll("\n", "\r\n")}`, STORY.replace(/^#.*\n/gm, "")])(
    "gold that is marked done and then unmarked is the file that it was (%#)",
    async (text) => {
      const first = await desk(fileOf(text));
      const [document] = first.corpus.documents.keys();
      first.perform({ document, done: true });
      expect(patchOf(await correctedFiles(first.corpus, first.ledger))).toHaveLength(0);
      const second = await desk(fileOf((await exported(first))[0]));
      second.perform({ document, done: false });
      const [{ bytes }] = await correctedFiles(second.corpus, second.ledger, { marksChecked: true });
      expect(bytes).toEqual(fileOf(text).bytes);
    },
  );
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
