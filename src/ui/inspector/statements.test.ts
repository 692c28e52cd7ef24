import { expect, it } from "vitest";
import type { Exclusion, Trace } from "../../core/analysis/cascade/trace.ts";
import { phraseId } from "../../core/document/document.ts";
import { docIndexOf, viewOf } from "../../state/document/testing/views.ts";
import { en, ja } from "../text/catalogue.ts";
import { statementOf } from "./statements.ts";

const [police, hanako, , me, surrendered] = [0, 1, 2, 3, 4].map(phraseId);
const story = (tags: string) => ["警察は 花子を 逮捕した。", `私は 自首した${tags} 聞いた。`];

const TRACE: Trace = {
  predicate: surrendered,
  case: "ガ",
  answer: me,
  candidates: [
    { answer: me, pool: "INTRA_Z" },
    { answer: hanako, pool: "INTER" },
    { answer: police, pool: "INTER" },
    { answer: "none", pool: "OUTSIDE" },
  ],
  finalists: { INTRA_Z: me, INTER: hanako, OUTSIDE: "none" },
  matches: [
    { stage: "INTER", winner: hanako, loser: police, margin: 0.3 },
    { stage: "b", winner: me, loser: hanako, margin: 0.62 },
    { stage: "c", winner: me, loser: "none", margin: 1.74 },
  ],
};

function stated(goldTags: string | undefined, text = en, trace: Trace | "not a predicate" = TRACE) {
  const system = story(typeof trace === "string" ? "" : "/ガ:3");
  const docIndex = docIndexOf(system, goldTags === undefined ? undefined : story(goldTags));
  const analysis = { trace: () => trace, terms: () => [], exclusion: (): Exclusion => "not a noun" };
  const { headline, detail } = statementOf(viewOf(docIndex, TRACE, analysis), text);
  return `${headline} ${detail}`;
}

it.each([
  ["/ガ:1", "Lost at (b). 花子 won the earlier sentences, then lost to 私 by 0.62."],
  [
    "/ガ:0",
    "Lost in the INTER tournament. Among the earlier sentences, 警察 lost to 花子 by 0.30. 花子 in turn lost to the answer, 私, at (b).",
  ],
  ["/ガ:3", "Correct. Its narrowest win was at (b), where 私 beat 花子 by 0.62."],
  ["", "Spurious. Gold needs no argument, but that answer lost to 私 at (c) by 1.74."],
  ["/ガ:2", "Never a candidate. 逮捕した is not a noun, and only nouns are candidates."],
  ["/ガ:著者", "Never a candidate. 著者 (writer) is outside the text, where this model does not look."],
  [undefined, "私. Its narrowest win was at (b), where 私 beat 花子 by 0.62."],
])("tells what became of gold %s", (gold, expected) => {
  expect(stated(gold)).toBe(expected);
});

it("blames a predicate that was never found", () => {
  expect(stated("/ガ:1", en, "not a predicate")).toBe(
    "Missed. The model does not take 自首した for a predicate. Gold is 花子.",
  );
});

it("speaks Japanese", () => {
  expect(stated("/ガ:1", ja)).toBe(
    "(b) で敗退。 「花子」は先行文の候補の中で勝ち残りましたが、「私」に 0.62 差で敗れました。",
  );
});

it("says so when the mention that played is not the one that gold names", () => {
  const docIndex = docIndexOf(story("/ガ:3"), ["警察は 花子を 逮捕した。", "私は/=:1 自首した/ガ:1 聞いた。"]);
  const view = viewOf(docIndex, TRACE, { trace: () => TRACE, terms: () => [], exclusion: () => undefined });
  expect(statementOf(view, en).detail).toContain("私 corefers with gold’s 花子.");
});
