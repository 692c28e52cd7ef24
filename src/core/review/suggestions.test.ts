import { expect, test } from "vitest";
import { at, desk, fileOf, STORY, story } from "../edits/testing/story.ts";
import { correctionsOf } from "./corrections.ts";
import { acceptSuggestions, rejectSuggestion, suggestionsOf } from "./suggestions.ts";

test("accepting a sentence spares what was typed or rejected, and records what was the model's", async () => {
  const { ledger, perform } = await desk(fileOf(STORY.replace(/<rel .*\/>/g, "")));
  const open = () => suggestionsOf(ledger.standing("story"), story).filter(({ sentence }) => sentence === 1);
  expect(open().map(({ label }) => label)).toEqual(["=", "ガ", "ヲ"]);
  perform(rejectSuggestion("story", open()[0]));
  perform({ actions: [{ kind: "fill", at: at("読んだ"), label: "ガ", target: "著者" }] });
  perform(acceptSuggestions("story", open()));
  expect(open()).toEqual([]);
  expect(correctionsOf(ledger)).toMatchObject([
    { change: { role: "ガ" }, origin: "typed" },
    { change: { role: "ヲ", after: [{ target: { text: "本" } }] }, origin: "suggestion" },
  ]);
});
