import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chainsOf } from "../document/chains.ts";
import { type Doc, documentText, phrasesOf } from "../document/document.ts";
import { caseOf } from "../document/relation.ts";
import { type Move, move } from "../edits/testing/arbitrary.ts";
import { encodeText } from "./encoding.ts";
import { writeKnp } from "./knp/write.ts";
import { byBunsetsu } from "./naist/write.ts";
import { lossesOf, rewrite } from "./rewrite.ts";
import { at, changedLines, edited } from "./testing/editing.ts";
import { bytesOf, FIXTURES, linksOf, parsed, textOf, treesOf, utf8 } from "./testing/files.ts";

async function save(file: string | Uint8Array, ...moves: Move[]) {
  const original = typeof file === "string" ? bytesOf(file) : file;
  const [entry] = await parsed(original);
  const doc = edited(entry.document, moves);
  const { name, bytes } = await rewrite(typeof file === "string" ? file : "file", original, new Map([[0, doc]]));
  const [saved] = await parsed(bytes);
  return { name, bytes, doc, saved, changes: changedLines(entry.source, saved.source), losses: lossesOf(entry, doc) };
}

const fill = (predicate: string, label: string, argument: string) =>
  at((place) => ({
    kind: "fill",
    at: place(predicate),
    label,
    target: place(argument) < 0 ? argument : place(argument),
  }));
const clear = (words: string, label: string) => at((place) => ({ kind: "clear", at: place(words), label }));
const split = (unit: "morpheme" | "phrase" | "bunsetsu", words: string) =>
  at((place) => ({ kind: "split", unit, at: place(words) }));
const relemma = (words: string, lemma: string) =>
  at((place) => ({ kind: "retag", at: place(words), fields: { lemma } }));
const memo = (words: string, text: string) => at((place) => ({ kind: "memo", at: place(words), text }));

const added = (changes: readonly string[]) =>
  changes.filter((line) => line.startsWith(">")).map((line) => line.slice(1));

const afterAnyEdits = (names: readonly string[], law: (result: Awaited<ReturnType<typeof save>>) => void) =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), fc.array(move, { maxLength: 12 }), async (name, moves) =>
      law(await save(name, ...moves)),
    ),
    { seed: 7, numRuns: 150 },
  );

describe("an edited KNP file", () => {
  it("reads back as the edited document, in every dialect", () =>
    afterAnyEdits(
      FIXTURES.filter((name) => name.endsWith(".knp")),
      ({ doc, saved, losses }) => {
        expect(writeKnp(saved.document)).toBe(writeKnp(doc));
        expect(losses.filter(({ kind }) => kind !== "layout")).toEqual([]);
      },
    ));

  it.each([
    [
      "samples/kwja.knp",
      '+ -1D <rel type="ガ" target="著者"/><rel type="ヲ" target="本" sid="209901010000-0-1" id="1"/><用言:動><節-主辞><節-区切>',
    ],
    [
      "samples/kyoto4-rel.knp",
      '+ 2 -1D <rel type="ガ" target="著者"/><rel type="ヲ" target="本" sid="990101001-001" tag="1"/>',
    ],
    [
      "tricky/04-missing-plus-line.knp",
      '+ -1D <rel type="ガ" target="著者"/><rel type="ヲ" target="本" sid="t04-1" id="1"/>',
    ],
    [
      "tricky/18-layers-disagree.knp",
      '+ -1D <rel type="ガ" target="著者"/><rel type="ヲ" target="本" sid="t18-1" id="1"/>',
    ],
    ["tricky/x6-bom-crlf.knp", '+ -1D <rel type="ガ" target="著者"/><rel type="ヲ" target="本" sid="x6-1" id="1"/>\r'],
  ])("changes one line of %s for one argument", async (name, line) => {
    expect((await save(name, fill("買った", "ガ", "著者"))).changes).toEqual([expect.anything(), `>${line}`]);
  });

  it.each([
    ["tricky/20-unknown-conjugation-id.knp", "買った かった 飼う 動詞 2 * 0 子音動詞ワ行 12 タ形 77 NIL"],
    ["samples/kyoto-current.knp", "買った かった 飼う 動詞 2 * 0 子音動詞ワ行 12 タ形 10"],
    ["samples/kyoto4-syn.knp", "買った かった 飼う 動詞 * 子音動詞ワ行 タ形"],
    [
      "samples/kwja.knp",
      '買った かった 飼う 動詞 2 * 0 子音動詞ワ行 12 タ形 10 "代表表記:買う/かう" <代表表記:買う/かう><基本句-主辞>',
    ],
  ])("keeps the rest of a morpheme's line in %s", async (name, line) => {
    expect(added((await save(name, relemma("買った", "飼う"))).changes)).toEqual([line]);
  });

  it("keeps a name's tag on the name, and renumbers a discourse link, when a phrase is split", async () => {
    const text = textOf("samples/wac.knp").replace("+ 1D\n", "+ 1D <談話関係:wiki99000001-00/2/原因>\n");
    const { source } = (await save(utf8(text), split("phrase", "が"))).saved;
    expect(source).toMatch(/\+ 1D <NE:PERSON:花子>\n花子 .*\n\+ 3D\nが /);
    expect(source).toContain("<談話関係:wiki99000001-00/3/原因>");
  });

  it("keeps both phrases' tags when they are merged", async () => {
    const text = textOf("samples/wac.knp").replace("+ 2D\n本", "+ 2D <NE:ARTIFACT:本>\n本");
    const merge = (unit: "bunsetsu" | "phrase") => at((place) => ({ kind: "merge", unit, at: place("本") }));
    expect((await save(utf8(text), merge("bunsetsu"), merge("phrase"))).saved.source).toContain(
      "<NE:PERSON:花子><NE:ARTIFACT:本>",
    );
  });

  it("keeps a homograph under its word, until that word is gone", async () => {
    const merge = at((place) => ({ kind: "merge", unit: "morpheme", at: place("で") }));
    expect((await save("tricky/05-homograph.knp", split("phrase", "で"))).saved.source).toMatch(
      /\n家 .*\n@ 家 .*\n\+ /,
    );
    expect((await save("tricky/05-homograph.knp", merge)).saved.source).not.toContain("@");
  });

  it("changes one line of KNP's own output for a memo", async () => {
    expect((await save("samples/knp-tab-case.knp", memo("家", "?"))).changes).toEqual([
      "<+ 1D <体言>",
      '>+ 1D <memo text="?"/><体言>',
    ]);
  });

  it("does not bring back KNP's own analysis when every relation is removed", async () => {
    const { saved } = await save("tricky/12-entity-name-with-colon.knp", clear("買った", "ガ"), clear("買った", "ヲ"));
    expect(linksOf(saved.document)).toEqual([]);
  });
});

describe("an edited NAIST file", () => {
  const KNP = "samples/ntc-knp.ntc";
  const attributes = (changes: readonly string[]) => added(changes).map((line) => line.replace(/ .* /, " "));

  it("keeps its text and trees, and gains no argument that the document lacks", () =>
    afterAnyEdits(
      FIXTURES.filter((name) => name.endsWith(".ntc")),
      ({ doc, saved: { document: saved, format } }) => {
        const { document: wanted } = byBunsetsu(doc);
        expect([format, documentText(saved), treesOf(saved)]).toEqual(["naist", documentText(doc), treesOf(wanted)]);
        const slots = (each: Doc) =>
          phrasesOf(each).all.flatMap(({ phrase }) =>
            phrase.relations.flatMap(({ label }) => (caseOf(label) ? `${phrase.id} ${caseOf(label)}` : [])),
          );
        expect(slots(wanted)).toEqual(expect.arrayContaining(slots(saved)));
        const mates = (each: Doc) =>
          phrasesOf(each).all.map(({ phrase }) =>
            [...(chainsOf(each, ["="]).get(phrase.id) ?? [])]
              .filter((id) => typeof id !== "string" && id !== phrase.id)
              .sort(),
          );
        expect(mates(saved)).toEqual(mates(wanted));
      },
    ));

  it.each([
    [
      KNP,
      '読んだ よんだ 読む 動詞 * 子音動詞マ行 タ形 alt="active"/ga="3"/ga_type="zero"/o="2"/o_type="zero"/type="pred"',
    ],
    [
      "samples/ntc-ipa.euc-jp.ntc",
      '読ん\tヨン\t読む\t動詞-自立\t五段・マ行\t連用タ接続\tO\talt="active" ga="3" ga_type="zero" o="2" o_type="zero" type="pred"',
    ],
    [
      "samples/ntc-juman-lattice.ntc",
      '読んだ\t動詞,*,子音動詞マ行,タ形,読む,よんだ,代表表記:読む/よむ\tO\talt="active" ga="3" ga_type="zero" o="2" o_type="zero" type="pred"',
    ],
  ])("changes one line of %s for one argument", async (name, line) => {
    const { changes, losses } = await save(name, fill("読んだ", "ガ", "母"));
    expect([added(changes), losses]).toEqual([[line], []]);
  });

  it("numbers a new argument", async () => {
    expect(attributes((await save(KNP, fill("読んだ", "ニ", "家"))).changes)).toEqual([
      '家 id="4"',
      '読んだ alt="active"/ga="1"/ga_type="zero"/ni="4"/ni_type="dep"/o="2"/o_type="zero"/type="pred"',
    ]);
  });

  it("clears a case with its type", async () => {
    expect(attributes((await save(KNP, clear("思う", "ガ"))).changes)).toEqual(['思う alt="active"/type="pred"']);
  });

  it("keeps each argument on its own mention when a chain is broken or joined", async () => {
    for (const move of [clear("彼女", "="), fill("彼女", "=", "本")]) {
      const { doc, saved } = await save(KNP, move);
      expect(linksOf(saved.document)).toEqual(linksOf(doc));
    }
  });

  it("calls an argument zero once it no longer depends on its predicate", async () => {
    const { changes } = await save(
      KNP,
      at((place) => ({ kind: "attach", at: place("彼女"), head: place("思う"), link: "D" })),
    );
    expect(attributes(changes)).toEqual(["* 2D", '偉い alt="active"/ga="1"/ga_type="zero"/type="pred"']);
  });

  it("tells what it cannot hold", async () => {
    const moves = [
      fill("読んだ", "デ", "家"),
      fill("思う", "ガ", "不特定:物"),
      memo("家", "?"),
      split("phrase", "られた"),
      fill("偉い", "ガ", "花子"),
    ];
    const { losses } = await save(KNP, ...moves);
    expect(losses.map((loss) => (loss.kind === "relation" ? loss.relation.label : loss.kind))).toEqual([
      "memo",
      "デ",
      "base phrase",
      "ガ",
      "ガ",
    ]);
  });
});

describe("a file's encoding", () => {
  const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

  it("keeps a wave dash and a minus sign on edited lines", async () => {
    const { bytes, changes } = await save("tricky/x5-wave-dash.euc-jp.ntc", relemma("～", "波"), relemma("－", "負"));
    expect(added(changes)).toHaveLength(2);
    expect(hex(bytes)).toMatch(/0aa1c120a1c120.*0aa1dd20a1dd20/);
  });

  it("keeps the rarer of two codes for a character on the other lines", async () => {
    // ≒ is both 81E0 and 8790.
    const bytes = Buffer.concat([
      Buffer.from("232081e00a23202087900a", "hex"),
      encodeText(textOf("samples/wac.knp"), "shift_jis"),
    ]);
    expect(hex((await save(bytes, memo("家", "?"))).bytes)).toMatch(/^232081e00a23202087900a/);
  });

  it("becomes UTF-8, with notice, if it lacks a character", async () => {
    const { saved, losses } = await save("samples/ntc-knp.euc-jp.ntc", relemma("家", "𠮷"));
    expect(losses).toMatchObject([{ kind: "encoding", characters: ["𠮷"] }]);
    expect(saved).toMatchObject({ encoding: "utf-8", source: expect.stringContaining("𠮷") });
  });
});

it("saves a format that is only a source as KNP, with notice", async () => {
  const { name, bytes, losses } = await save("samples/ud-gsd.conllu", fill("買った", "ガ", "花子"));
  expect([name, losses]).toMatchObject(["samples/ud-gsd.knp", [{ kind: "format" }]]);
  expect((await parsed(bytes)).map(({ document }) => linksOf(document))).toEqual([["買った: ガ 花子@0.0"], [], [], []]);
});
