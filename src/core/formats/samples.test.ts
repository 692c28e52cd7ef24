import { describe, expect, it } from "vitest";
import { conventionOf, phrasesOf, sentenceText } from "../document/document.ts";
import { concat } from "./bytes.ts";
import { writeKnp } from "./knp/write.ts";
import { rewrite } from "./rewrite.ts";
import { bytesOf, entriesIn, FIXTURES, fixture, linksOf, parsed, treesOf, utf8 } from "./testing/files.ts";

const TREES = [
  "花子が 2D, 本を 2D, 買った。 -1D",
  "家で 1D, 読んだ。 -1D",
  "母に 1D, 褒められた。 -1D",
  "彼女は 1D, 偉いと 2D, 思う。 -1D",
];

const BOUGHT = "買った: ガ 花子@0.0, ヲ 本@0.1";
const KYOTO = [
  BOUGHT,
  "読んだ: ガ 花子@0.0, ヲ 本@0.1, デ 家@1.0",
  "褒められた: ガ 花子@0.0, ニ 母@2.0",
  "彼女: = 花子@0.0",
  "偉い: ガ 彼女@3.0",
  "思う: ガ 著者, ト 偉い@3.1",
];
const NAIST = [
  BOUGHT,
  "読んだ: ガ 花子@0.0, ヲ 本@0.1",
  "褒められた: ガ 母@2.0, ヲ 花子@0.0",
  "彼女: = 花子@0.0",
  "偉い: ガ 彼女@3.0",
  "思う: ガ 著者",
];

describe("the story", () => {
  it.each([
    ["kwdlc.knp", "knp", "w209901-0000000001", KYOTO],
    ["wac.knp", "knp", "wiki99000001", KYOTO],
    ["kwja.knp", "knp", "209901010000-0", KYOTO],
    ["kyoto-current.knp", "knp", "990101001", KYOTO],
    ["kyoto4-rel.knp", "knp", "990101001", KYOTO.with(5, "思う: ガ 一人称, ト 偉い@3.1")],
    ["kyoto4-syn.knp", "knp", "990101001", []],
    ["knp-tab-case.knp", "knp", "1", KYOTO.with(5, "思う: ト 偉い@3.1").toSpliced(3, 1)],
    ["knp-tab-anaphora.knp", "knp", "1", KYOTO],
    ["ntc-knp.ntc", "naist", "990101001", NAIST],
    ["ntc-knp.euc-jp.ntc", "naist", "990101001", NAIST],
    ["ntc-ipa.ntc", "naist", "990101001", NAIST],
    ["ntc-ipa.euc-jp.ntc", "naist", "990101001", NAIST],
    ["ntc-juman-lattice.ntc", "naist", "file-1", NAIST],
    ["chapas.cabocha", "cabocha", "file-1", [BOUGHT, "褒められた: ガ 母@2.0", "偉い: ガ 彼女@3.0"]],
    ["showcase.cabocha", "cabocha", "file-1", ["買った: ヲ 本@0.1"]],
    ["extended.cabocha", "cabocha", "file-1", []],
    ["cabocha-ipadic.cabocha", "cabocha", "file-1", []],
    ["cabocha-unidic.cabocha", "cabocha", "file-1", []],
    ["ginza.cabocha", "cabocha", "file-1", []],
    ["ginza.conllu", "conllu", "file-1", []],
  ])("is read from %s by its content alone", async (name, format, id, links) => {
    const entries = await fixture(`samples/${name}`);
    expect(entries).toMatchObject([{ format, id, warnings: [] }]);
    const { document } = entries[0];
    expect(treesOf(document)).toEqual(TREES);
    expect(linksOf(document)).toEqual(links);
    expect(conventionOf(document)).toBe(/^(ntc|chapas|showcase)/.test(name) ? "base-form" : "as-written");
    expect(document.sentences[0].phrases.map(({ morphemes }) => morphemes[0])).toMatchObject([
      { lemma: "花子", reading: "はなこ", pos: "名詞", subpos: "人名" },
      { lemma: "本", pos: "名詞", subpos: "普通名詞" },
      { lemma: "買う", pos: "動詞", conjugationType: expect.stringMatching(/ワア?行/) },
    ]);
  });

  it("is four documents where each sentence is marked as one", async () => {
    const entries = await fixture("samples/ud-gsd.conllu");
    expect(entries.map(({ id }) => id)).toEqual(["demo-s1", "demo-s2", "demo-s3", "demo-s4"]);
    expect(entries.flatMap(({ document }) => treesOf(document))).toEqual(TREES);
  });

  it("keeps its memo", async () => {
    const [{ document }] = await fixture("samples/wac.knp");
    expect(document.sentences[2].phrases[1].memo).toBe("受身 の例");
  });
});

describe("a tricky file", () => {
  it.each([
    ["04-missing-plus-line.knp", [BOUGHT], [2]],
    ["05-homograph.knp", [BOUGHT, "読んだ: ガ 花子@0.0"], []],
    ["06-case-result-across-sentences.knp", [BOUGHT, "読んだ: ガ 不特定:人, ヲ 本@0.1, デ 家@1.0"], []],
    ["08-markup-in-target.knp", ["<本>", '"', ";;"].map((word, s) => `買った: ガ 花子@${s}.0, ヲ ${word}@${s}.1`), []],
    ["12-entity-name-with-colon.knp", [BOUGHT], []],
    ["13-frame-without-slots.knp", [], []],
    ["14-old-entity-arguments.knp", [BOUGHT, "読んだ: ガ 花子@0.0, ヲ 本@0.1"], []],
    ["18-layers-disagree.knp", [BOUGHT], []],
    ["19-two-roots-and-loop.knp", [BOUGHT, "読んだ: ガ 花子@0.0"], [6, 20, 26]],
    ["20-unknown-conjugation-id.knp", [BOUGHT], []],
    ["x6-bom-crlf.knp", [BOUGHT], []],
    ["x7-two-ids-on-one-token.cabocha", ["買って: ガ 花子@0.1, ヲ 本@0.2", "読んだ: ガ 花子@0.1, ヲ 本@0.2"], []],
    ["x9-dangling-links.knp", [BOUGHT, "読んだ: ガ 花子, ヲ 本, デ 家@1.0"], [21, 21, 21]],
    [
      "x3-modes-and-exophora.knp",
      [
        BOUGHT,
        "読んだ: ガ 花子@0.0, ？ガ 不特定:人１, ヲ 本@0.1, ANDヲ≒ 不特定:物1, デ 家@1.0, ？デ なし",
        "買った: ガ 花子@2.0, ヲ 著者@2.1",
      ],
      [],
    ],
  ])("%s has its links and warnings", async (name, links, lines) => {
    const [{ document, warnings }] = await fixture(`tricky/${name}`);
    expect(linksOf(document)).toEqual(links);
    expect(warnings.map(({ line }) => line)).toEqual(lines);
  });

  it.each([
    ["01-reserved-symbols.knp", '花子が 2D, *+#@<>"EOS 　本を 2D, 買った。 -1D', 16, 3, 0],
    ["02-space-inside-morpheme.knp", "花子が 2D, 本(o o)を 2D, 買った。 -1D", 7, 3, 0],
    ["21-function-offset-past-end.cabocha", "彼女は 1D, 花子 -1D", 3, 2, 0],
    ["22-two-roots.conllu", "花子が -1D, 本を 2D, 買った。 -1D", 7, 3, 1],
    ["23-bunsetsu-with-two-exits.conllu", TREES[0], 7, 2, 1],
    ["25-no-bunsetsu-labels.conllu", TREES[0], 7, 3, 1],
  ])("%s has its tree", async (name, tree, morphemes, bunsetsu, warnings) => {
    const [entry] = await fixture(`tricky/${name}`);
    const [sentence] = entry.document.sentences;
    expect(treesOf(entry.document)).toEqual([tree]);
    expect(sentence.phrases.flatMap((phrase) => phrase.morphemes)).toHaveLength(morphemes);
    expect(sentence.bunsetsu).toHaveLength(bunsetsu);
    expect(entry.warnings).toHaveLength(warnings);
  });

  it("has no word for a homograph", async () => {
    const [{ document }] = await fixture("tricky/05-homograph.knp");
    expect(sentenceText(document.sentences[1])).toBe("家で読んだ。");
  });

  it("can have markup in a memo", async () => {
    const [{ document }] = await fixture("tricky/x1-memo-with-markup.knp");
    expect(phrasesOf(document).all[2].phrase.memo).toBe('題は "A&B" <仮>');
  });

  it("keeps a lifted parenthesis in its document", async () => {
    const [first, second] = (await fixture("tricky/x2-parenthesis-ids.knp")).map(({ document }) => document);
    expect([first.sentences.length, second.sentences.length]).toEqual([3, 1]);
    expect(linksOf(first)).toContain("読んだ: ガ 花子@0.0");
  });

  it("numbers each NAIST article's entities afresh", async () => {
    const entries = await fixture("tricky/x4-two-articles.ntc");
    expect(entries.map(({ document }) => linksOf(document))).toEqual([
      NAIST,
      ["褒めさせられた: ガ 母@0.0, ヲ 不特定:人"],
    ]);
  });

  it.each(FIXTURES.filter((name) => name.endsWith(".txt")))("%s loses no character to its sentences", async (name) => {
    const entries = await entriesIn([bytesOf(name)]);
    const sentences = entries.flatMap((entry) => (entry.format === "text" ? entry.outline.sentences : []));
    expect(sentences.map(({ text }) => text).join("")).toBe(
      new TextDecoder().decode(bytesOf(name)).replace(/[\r\n]/g, ""),
    );
  });
});

describe.each(FIXTURES)("%s", (name) => {
  it("is its documents' sources, byte for byte", async () => {
    const entries = await entriesIn([bytesOf(name)]);
    expect(concat(entries.map(({ bytes, source }) => bytes ?? utf8(source)))).toEqual(bytesOf(name));
  });

  if (/\.(knp|ntc)$/.test(name)) {
    it("comes back byte for byte through its writer", async () => {
      const documents = (await fixture(name)).map(({ document }) => document);
      expect(await rewrite(name, bytesOf(name), new Map(documents.entries()))).toEqual({ name, bytes: bytesOf(name) });
    });
  }

  if (!name.endsWith(".txt")) {
    it("converts to KNP that reads as the same documents", async () => {
      const documents = (await fixture(name)).map(({ document }) => document);
      const again = await parsed(documents.map((document) => writeKnp(document)).join(""));
      expect(again.map(({ document }) => document)).toEqual(documents);
    });
  }
});
