import { expect, it } from "vitest";
import { docIndexOf } from "../../state/document/testing/views.ts";
import { withCorrections } from "../../state/try/corrected.ts";
import { restoredText } from "./restore.ts";

const restore = (...sentences: string[]) => restoredText(docIndexOf(sentences));

it("puts back the omitted arguments only, in their natural order", () => {
  expect(restore("花子が 本を 買った。/ガ:0/ヲ:1", "貸した。/ガ:0/ヲ:1/ニ:不特定:人")).toBe(
    "花子が本を買った。\n（花子が）（不特定:人に）（本を）貸した。",
  );
});

it("names a compound whole, and never splits one", () => {
  expect(restore("青葉 +市は 決めた。/ガ:1", "正式 +発表した。/ガ:1")).toBe(
    "青葉市は決めた。\n（青葉市が）正式発表した。",
  );
});

it("never splits a title or a person's name", () => {
  expect(restore("『朝が 来た/ニ:著者 町』を 読んだ。/ガ:著者")).toBe("（著者に）『朝が来た町』を（著者が）読んだ。");
  const docIndex = docIndexOf(["中村 すすんだ/ガ:著者"]);
  docIndex.phrases.all[0].phrase.morphemes[0].subpos = "人名";
  expect(restoredText(docIndex)).toBe("（著者が）中村すすんだ");
});

it("leaves an event noun's arguments to the tree", () => {
  expect(restore("市は 改修を/ガ:0 決めた。/ガ:0/ヲ:1")).toBe("市は改修を決めた。");
});

it("marks the user's corrections as theirs, and leaves out what they struck", () => {
  const docIndex = docIndexOf(["花子が 本を 買った。/ガ:0/ヲ:1", "貸した。/ガ:著者/ヲ:1/ニ:不特定:人"]);
  const corrected = withCorrections(docIndex, { corrections: "9.ガ.0_9.ニ.none" });
  expect(restoredText(corrected, "A note.")).toBe("花子が本を買った。\n【花子が】（本を）貸した。\nA note.");
  expect(restoredText(docIndex, "A note.")).not.toContain("A note.");
});
