import { expect, it } from "vitest";
import { isComposing } from "./composing.ts";

it("leaves to the input method the Enter that confirms a word, as Chromium and Safari report it", () => {
  expect(isComposing({ isComposing: true, keyCode: 229 })).toBe(true);
  expect(isComposing({ isComposing: false, keyCode: 229 })).toBe(true);
  expect(isComposing({ isComposing: false, keyCode: 13 })).toBe(false);
});
