import { expect, test } from "vitest";
import { resources } from "../testing/shipped.ts";
import { guessReadings } from "./readings.ts";

test.each([
  ["中|心", "ちゅう|しん"],
  ["学|校", "がっ|こう"],
  ["物|語", "もの|がたり"],
  ["私|達", "わたし|たち"],
  ["東京|都", "とうきょう|と"],
  ["都|大路", "みやこ|おおじ"],
  ["湖|岸", "こ|がん"],
  ["𠮷|田", "よし|だ"],
])("%s is read %s", (word, reading) => {
  const halves = word.split("|");
  const known = halves.map((half) => resources.dictionary.readingsOf(half));
  expect(guessReadings(reading.replace("|", ""), halves, known).join("|")).toBe(reading);
});
