import { expect, it } from "vitest";
import { documentText } from "../../document/document.ts";
import { importFiles } from "../../edits/corpus.ts";
import { desk } from "../../edits/testing/story.ts";
import { correctedFiles } from "../../review/files.ts";
import { encodeText, type TextEncoding } from "../encoding.ts";
import { openCorpus } from "../open.ts";
import { given, linksOf, textOf, utf8 } from "../testing/files.ts";

const ID = "KN999_Test_1";
const [BOUGHT, READ] = textOf("tricky/old-layout.knp").split(/(?<=EOS\n)/);
const numbered = (number: number) => READ.replace("1-1-2-01", `1-1-${number}-01`);
const pathOf = (number: number) => `corpus/${ID}/${ID}-1-${number}-01`;

const folder = (texts: Record<number, string>, encoding: TextEncoding = "euc-jp") =>
  Object.entries(texts).map(([number, text]) => given(pathOf(Number(number)), encodeText(text, encoding)));

it("reads a folder as one document, with its sentences in numeric order", async () => {
  const info = given(`corpus/${ID}/fileinfos`, utf8("# S-ID:x\n"));
  const { files, passedOver } = await openCorpus([...folder({ 10: numbered(10), 2: READ.trimEnd(), 1: BOUGHT }), info]);
  const [{ document }, ...others] = files.flatMap(({ entries }) => entries);
  expect([document.id, others, passedOver]).toEqual([ID, [], [info.name]]);
  expect(document.sentences.map(({ id }) => id.split("-")[2])).toEqual(["1", "2", "10"]);
  expect(linksOf(document).at(-1)).toBe("読んだ: ガ 花子@0.0");
});

it("names the sentence's own file and line in a warning and in an error", async () => {
  const { files } = await openCorpus(folder({ 1: BOUGHT, 2: READ.replace("* 1D", "* 7D") }));
  expect(files[0].entries[0].warnings[0]).toMatchObject({ file: pathOf(2), line: 2 });
  const { failures } = await openCorpus(folder({ 1: BOUGHT, 2: READ.replace("* 1D", "* x"), 3: numbered(3) }));
  expect(failures).toMatchObject([{ file: pathOf(2), line: 2, source: `corpus/${ID}` }]);
});

it.each<[TextEncoding, (text: string) => string]>([
  ["euc-jp", (text) => text],
  ["shift_jis", (text) => `${text}\n`.replaceAll("\n", "\r\n")],
  ["utf-8", (text) => `\uFEFF${text.trimEnd()}`],
  ["utf-16le", (text) => `\uFEFF${text}`],
])("exports an edited folder as its own files, in %s", async (encoding, save) => {
  const originals = folder({ 1: save(BOUGHT), 2: save(READ), 3: save(numbered(3)) }, encoding);
  const { corpus, ledger, perform } = await desk(
    ...(await importFiles((await openCorpus(originals)).files, expect.unreachable)),
  );
  const at = documentText(ledger.standing(ID).doc).indexOf("で読んだ");
  perform({ document: ID, actions: [{ kind: "split", unit: "phrase", at }] });
  const files = await correctedFiles(corpus, ledger);
  expect(files.map(({ path, isChanged }) => [path, isChanged])).toEqual([1, 2, 3].map((n) => [pathOf(n), n === 2]));
  const split = READ.replace(" <体言>", "").replace("で で で", "+ 2D <体言>\nで で で");
  expect(new TextDecoder(encoding, { ignoreBOM: true }).decode(files[1].bytes)).toBe(save(split));
});

it("keeps two copies of a folder apart", async () => {
  const { files } = await openCorpus(folder({ 1: BOUGHT, 2: READ }));
  const { corpus } = await desk(...(await importFiles([...files, ...files], expect.unreachable)));
  expect([...corpus.documents.values()].map(({ document }) => document.sentences.length)).toEqual([2, 2]);
});
