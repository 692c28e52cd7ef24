import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { sentenceText } from "../core/document/document.ts";
import { STORY } from "../core/edits/testing/story.ts";
import { encodeText } from "../core/formats/encoding.ts";
import { bytesOf, linksOf, parsed, pathOf, textOf } from "../core/formats/testing/files.ts";
import { commandLine } from "./testing/darega.ts";

const { folder, darega } = commandLine();
const WAC = textOf("samples/wac.knp");

beforeAll(() => {
  for (const name of ["samples", "tricky"]) cpSync(pathOf(name), join(folder, name), { recursive: true });
  for (const name of ["nothing", "KN999_Test_1"]) mkdirSync(join(folder, name));
  const [bought, read] = textOf("tricky/old-layout.knp").split(/(?<=EOS\n)/);
  const files = {
    "KN999_Test_1/KN999_Test_1-1-9-01": encodeText(bought, "euc-jp"),
    "KN999_Test_1/KN999_Test_1-1-10-01": encodeText(read, "euc-jp"),
    "bad.knp": WAC.replace("+ 2D", "+ two"),
    "long.knp": WAC.replace("本 ほん", `${"本".repeat(1000)} ほん`),
    "cut.knp.gz": gzipSync(bytesOf("samples/wac.knp")).subarray(0, 200),
    "picture.png": Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0),
    "dev.id": "\uFEFFwiki99000001\r\n",
    "corpus.zip": zipSync({
      "c/knp/1.knp": bytesOf("samples/kwdlc.knp"),
      "c/knp/2.knp": bytesOf("samples/wac.knp"),
      "c/org/1.org": bytesOf("samples/story.txt"),
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
});

describe("eval", () => {
  const evaluated = (options: string) => {
    const { output, errors } = darega(`eval ${options} --json`);
    return { ...JSON.parse(output), errors };
  };

  it("scores a table as it does the same answers in KNP, and names the row that it cannot place", () => {
    const slots = darega("convert samples/wac.knp --to slots").output;
    writeFileSync(join(folder, "answers.csv"), `${slots}elsewhere,0,0,0,1,,,,,ガ\n`);
    const { scores, comparison, bridging, unplacedRows, errors } = evaluated(
      "samples/wac.knp --system answers.csv --against samples/wac.knp --intervals",
    );
    expect(scores["all/all/all"]).toMatchObject({ f1: 100, low: 100, high: 100 });
    expect(comparison.scores["all/all/all"]).toEqual({ f1: 100, otherF1: 100, gain: 0, low: 0, high: 0, p: 1 });
    expect(bridging).toMatchObject({ predicted: 0, types: { INTER: { correct: 0 } } });
    expect([unplacedRows, errors[0]]).toEqual([
      1,
      expect.stringMatching(/^answers.csv:\d+: .*no document “elsewhere”/),
    ]);
  });

  it("leaves out documents without arguments, and names them, repeats and absent ids", () => {
    writeFileSync(join(folder, "bare.knp"), textOf("samples/kwdlc.knp").replaceAll(/<rel [^>]*>/g, ""));
    writeFileSync(join(folder, "three.id"), "wiki99000001\nw209901-0000000001\nwiki2\n");
    const { scores, documents, errors } = evaluated("samples/wac.knp bare.knp samples/wac.knp --ids three.id");
    expect(documents).toMatchObject({ scored: 2, withoutGold: 1 });
    expect(scores["all/all/all"].predicted).toBe(2 * evaluated("samples/wac.knp").scores["all/all/all"].predicted);
    expect(errors).toEqual([
      expect.stringMatching(/^1 of the ids .*: wiki2$/),
      expect.stringMatching(/^1 documents repeat .*: wiki99000001/),
      expect.stringMatching(/^1 gold documents have no arguments.*: w209901-0000000001$/),
    ]);
  });
});

describe("convert", () => {
  it.each([
    "tricky/x5-wave-dash.euc-jp.ntc",
    "tricky/x6-bom-crlf.knp",
    "samples/extended.cabocha",
    "samples/ud-gsd.conllu",
  ])("gives %s back byte for byte", (name) => {
    expect(darega(`convert ${name}`)).toMatchObject({ status: 0, bytes: bytesOf(name), errors: [] });
  });

  it("reads a folder of sentences in the old layout, and writes it in the current one", async () => {
    const { output, errors } = darega("convert --to knp KN999_Test_1");
    expect((await parsed(output)).map(({ document }) => linksOf(document))).toEqual([
      ["買った: ガ 花子@0.0, ヲ 本@0.2", "読んだ: ガ 花子@0.0"],
    ]);
    expect([output.includes("<C用"), errors]).toEqual([false, []]);
  });

  it("says that it passed over an archive's text files", () => {
    expect(darega("convert corpus.zip").errors).toEqual([expect.stringMatching(/^corpus\.zip: note: Text files/)]);
  });

  it("writes every format as KNP, and says once what that leaves out", async () => {
    const names = ["ntc-ipa.ntc", "ginza.conllu", "ud-gsd.conllu", "wac.knp", "kyoto4-rel.knp"];
    const { output, errors } = darega(`convert --to knp ${names.map((name) => `samples/${name}`).join(" ")}`);
    const entries = await parsed(output);
    expect(entries.map(({ document }) => linksOf(document).length)).toEqual([6, 0, 0, 0, 0, 0, 6, 6]);
    expect(entries[0].document.convention).toBe("base-form");
    expect(output).not.toContain("* 0 2D");
    expect(errors).toEqual([expect.stringContaining("NAIST"), expect.stringContaining("CoNLL-U")]);
  });

  it("keeps the documents of an archive that an id list names", () => {
    expect(darega("convert corpus.zip --ids dev.id").output).toBe(WAC);
  });

  it("reads gzip from standard input, in an encoding that is named", () => {
    const { output } = darega("convert --encoding UTF16LE --to json", gzipSync(encodeText(WAC, "utf-16le")));
    expect(JSON.parse(output)).toMatchObject([{ id: "wiki99000001" }]);
  });

  it("goes on past bad files, names each, and fails", () => {
    const { status, output, errors } = darega("convert --to json bad.knp samples/wac.knp absent.knp samples/kwja.knp");
    expect(JSON.parse(output)).toHaveLength(2);
    expect([status, errors]).toEqual([
      1,
      [expect.stringContaining("absent.knp"), expect.stringContaining("bad.knp:3")],
    ]);
  });

  it("shows the first few warnings, or all of them", () => {
    const command = "convert tricky/x9-dangling-links.knp tricky/19-two-roots-and-loop.knp";
    expect(darega(command).errors.at(-1)).toContain("and 1 more");
    expect(darega(`${command} --warnings`).errors.at(-1)).toMatch(/loop\.knp:26: warning/);
  });
});

describe("analyze", () => {
  it("writes KNP that reopens as the same text, from any format, past a sentence that is too long", async () => {
    const inputs =
      "tricky/07-hash-space-quote.txt long.knp tricky/27-emoji-run.txt samples/ginza.conllu samples/ntc-ipa.euc-jp.ntc";
    const { status, output, errors } = darega(`analyze ${inputs}`);
    const entries = await parsed(output);
    const linesOf = (name: string) =>
      textOf(name)
        .split(/[\r\n]+/)
        .join("");
    expect(entries.flatMap(({ document }) => document.sentences.map(sentenceText)).join("")).toBe(
      ["tricky/07-hash-space-quote.txt", "tricky/27-emoji-run.txt", "samples/story.txt", "samples/story.txt"]
        .map(linesOf)
        .join(""),
    );
    for (const { document } of entries.slice(-2)) expect(linksOf(document)[0]).toBe("買った: ガ 花子@0.0, ヲ 本@0.1");
    expect([status, errors.at(-1)]).toEqual([
      1,
      expect.stringMatching(/^darega: long\.knp:1: .*over the limit of 1000/),
    ]);
  });
});

describe("on a large input", () => {
  const copies = (count: number) =>
    Array.from({ length: count }, (_, i) => WAC.replaceAll("wiki99000001", `wiki${count}x${i}`)).join("");

  it.each(["analyze --to json", "eval --json"])("%s gives on two cores what it gives on one", (command) => {
    // The first document that a worker is sent is one that cannot be analysed.
    const refused = command.startsWith("analyze") ? WAC.replace("本 ほん", `${"本".repeat(1000)} ほん`) : "";
    writeFileSync(
      join(folder, "large.knp"),
      copies(Math.ceil(2000 / WAC.match(/^EOS/gm).length)) + refused + copies(20),
    );
    const [one, two] = [1, 2].map((jobs) => darega(`${command} large.knp --jobs ${jobs}`));
    expect(JSON.parse(one.output)).not.toEqual([]);
    expect([two.status, two.errors, two.output === one.output]).toEqual([refused ? 1 : 0, one.errors, true]);
  });
});

describe("on NAIST files", () => {
  beforeAll(() => {
    const article = Buffer.from(bytesOf("samples/ntc-knp.euc-jp.ntc")).toString("latin1");
    mkdirSync(join(folder, "ntc"));
    for (let i = 0; i < 20; i++)
      writeFileSync(join(folder, `ntc/${i}.ntc`), article.replaceAll("990101001", `9901010${10 + i}`), "latin1");
  });

  it("eval warns that a shipped model marks cases as written", () => {
    expect(darega("eval ntc").output).toMatch(/^20 documents.*\nwarning: In 20 of these documents one side marks/);
  });

  it("train learns the base form's cases, and its model is warned of on a Kyoto corpus", () => {
    expect(darega("train ntc --out naist").status).toBe(0);
    expect(darega("analyze samples/ntc-ipa.ntc --model naist --to tsv").output).toContain(
      "褒められた\tガ\tINTRA_D\t母",
    );
    const differing = (gold: string) => JSON.parse(darega(`eval ${gold} --model naist --json`).output).documents;
    expect([differing("ntc"), differing("samples/wac.knp")]).toMatchObject([
      { conventionsDiffer: 0 },
      { conventionsDiffer: 1 },
    ]);
  });

  it("train refuses a mixture of conventions", () => {
    const { status, errors } = darega("train ntc samples/wac.knp --out mixed");
    expect([status, errors.at(-1)]).toEqual([1, expect.stringContaining("Use one kind")]);
  });

  it("experiment scores every verbal ガ", () => {
    const { output } = darega("experiment ntc --history gold");
    expect(output).toContain("20 documents; 60 INTRA_D, 0 INTRA_Z, 20 INTER slots");
  });
});

describe("counting", () => {
  const texts = ["犬が肉を食べた。猫が魚を食べた。\n\n", "犬が走った。その犬が水を飲んだ。\n\n"];
  const counted = (text: string) => darega("count --jobs 1", new TextEncoder().encode(text)).bytes;

  it("gives one table whether the text is counted whole or in parts, and `similar` reads it", () => {
    mkdirSync(join(folder, "parts"));
    mkdirSync(join(folder, "tables"));
    for (const [i, text] of texts.entries()) writeFileSync(join(folder, `parts/part-${i}`), counted(text));
    writeFileSync(join(folder, "parts/.part-0.crc"), "\0");
    const whole = darega("merge --min-count 1", counted(texts.join(""))).bytes;
    expect(darega("merge parts --min-count 1").bytes).toEqual(whole);

    writeFileSync(join(folder, "tables/general.counts"), whole);
    // 犬 and 猫 against 犬 alone: 1 − JS((½, ½), (1, 0)).
    expect(darega("similar 食べる:ガ 走る:ガ --tables tables --source general").output).toContain("similarity 0.689");
  });
});

it("explains why it will not train", () => {
  const refusal = (command: string) => darega(`train samples/wac.knp ${command}`).errors.at(-1);
  expect(refusal("--out small")).toMatch(/needs 100 arguments or more, and the input has \d+\./);
  expect(refusal("--from default --cross-validate")).toContain("needs 5 or more, and the input has 1.");
  expect(refusal("--from paper")).toContain("Only a default or a neural model can be trained onward");
});

it("explains a slot beside its gold", () => {
  const { output } = darega("explain samples/kyoto4-rel.knp --slot 990101001-001:2:ヲ");
  expect(output).toMatch(/^買った · ヲ → 本 \[0\.1\]\n.*\nGold: 本 \[0\.1\]\. Correct\./);
});

it.each([
  ["convert bad.knp --to tsv", /^darega: bad\.knp:3: .*needs a head/],
  ["analyze bad.knp --to json", /^darega: bad\.knp:3: .*needs a head/],
  ["convert absent.knp", /^darega: absent\.knp: no such file/],
  ["convert nothing", /^darega: nothing: This holds no/],
  ["convert cut.knp.gz", /^darega: cut\.knp\.gz: This file is cut short/],
  ["convert picture.png", /^darega: picture\.png:1: This is not a text file/],
  ["convert samples/kwja.knp --ids dev.id", /^darega: dev\.id: None of these ids/],
  ["convert samples/wac.knp --encoding latin1", /Give one of utf-8/],
  ["merge samples/story.txt", /story\.txt:1: This is not a line of counts/],
  ["explain samples/wac.knp --slot x:0:ガ", /no sentence x\. Its first is wiki99000001-00/],
  ["eval samples/story.txt --system samples/wac.knp", /story\.txt:1: This is plain text/],
])("`darega %s` fails with one line", (command, message) => {
  expect(darega(command)).toMatchObject({ status: 1, output: "", errors: [expect.stringMatching(message)] });
});

describe("agreement", () => {
  it("gives F1 and kappa by label and type, and names what it leaves out", () => {
    writeFileSync(join(folder, "first.knp"), STORY + STORY.replaceAll("story", "tale"));
    writeFileSync(join(folder, "second.knp"), STORY.replace('target="彼女" sid="story-2" id="0"', 'target="著者"'));
    const { output, errors } = darega("agreement first.knp second.knp --to csv --units units.csv");
    expect(output).toContain("\r\nガ,all,2,2,2,1,50.0,0.333,first.knp,second.knp,1 paired,");
    expect(errors).toEqual(["warning: tale is not in second.knp, and is left out."]);
    expect(readFileSync(join(folder, "units.csv"), "utf8")).toContain("story,19,ガ,story@14,INTRA_D,著者,EXO");
  });

  it("leaves out unfinished drafts, as every command that needs gold does", () => {
    writeFileSync(join(folder, "draft.knp"), STORY.replace("story-1", "story-1 DAREGA:draft"));
    const { status, errors } = darega("agreement draft.knp draft.knp");
    expect([status, errors[0]]).toEqual([1, "1 documents are unfinished drafts, and are left out: story"]);
  });
});
