import { expect, it } from "vitest";
import { comparisonsAmong } from "./design.ts";

it("gives every row but the first a gain, over the paper's own baseline for it if that was run", () => {
  expect(comparisonsAmong(["BL", "ALL"])).toEqual([["ALL", "BL"]]);
  expect(comparisonsAmong(["BL", "SC", "ALL"]).map((pair) => pair.join())).toEqual(["SC,BL", "ALL,SC"]);
});
