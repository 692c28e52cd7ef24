import { expect, it } from "vitest";
import { docIndexOf } from "../../state/document/testing/views.ts";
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

it("leaves an event noun's arguments to the tree", () => {
  expect(restore("市は 改修を/ガ:0 決めた。/ガ:0/ヲ:1")).toBe("市は改修を決めた。");
});
