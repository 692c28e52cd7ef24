import { expect, it } from "vitest";
import { chordOf } from "./chords.ts";

it.each([
  ["a letter", "j", "KeyJ", false, "J"],
  ["a letter with Shift", "N", "KeyN", true, "Shift+N"],
  ["a letter with Caps Lock", "N", "KeyN", false, "N"],
  ["a letter where Dvorak has it", "j", "KeyC", false, "J"],
  ["a symbol that needs Shift", "?", "Slash", true, "?"],
  ["an arrow", "ArrowDown", "ArrowDown", false, "ArrowDown"],
  ["a key that an input method took", "Process", "KeyJ", false, "J"],
  ["a key of the kana layout", "ま", "KeyJ", false, "J"],
  ["a full-width symbol", "？", "Slash", true, "?"],
  ["the slash of an input method", "・", "Slash", false, "/"],
  ["a full-width equals sign", "＝", "Minus", true, "="],
  ["the long vowel mark", "ー", "Minus", false, "-"],
  ["a digit that an input method took", "Process", "Digit2", false, "2"],
])("names %s", (_, key, code, shiftKey, chord) => {
  expect(chordOf({ key, code, shiftKey })).toBe(chord);
});

it("takes ⌘ for Ctrl", () => {
  expect(chordOf({ key: "z", code: "KeyZ", shiftKey: true, metaKey: true })).toBe("Ctrl+Shift+Z");
});
