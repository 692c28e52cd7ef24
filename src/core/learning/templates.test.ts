import { expect, test } from "vitest";
import { Rows } from "./rows.ts";
import { codeOf, Hasher, templatesOf } from "./templates.ts";

function hashesOf(templates, values) {
  const rows = new Rows();
  new Hasher(templatesOf(templates), Object.keys(values)).emit(Int32Array.from(Object.values(values), codeOf), rows);
  return [...rows.hashes.subarray(0, rows.size)];
}

test("adding an attribute leaves a model's hashes as they were", () => {
  expect(hashesOf("noun verb", { added: 3, verb: "読む", noun: "本" })).toEqual(
    hashesOf("noun verb", { noun: "本", verb: "読む" }),
  );
});

test("a hash tells templates and values apart", () => {
  const hashes = [
    ...hashesOf("a, b, a b", { a: "本", b: "本" }),
    ...hashesOf("a b", { a: "本", b: "読む" }),
    ...hashesOf("a b", { a: "読む", b: "本" }),
    ...[0, 1, -1].flatMap((a) => hashesOf("a", { a })),
  ];
  expect(new Set(hashes).size).toBe(8);
});

test("a template with an undefined attribute does not fire", () => {
  expect(hashesOf("a, a b, b", { a: false, b: undefined })).toHaveLength(1);
});

test("a model that names an unknown attribute is refused", () => {
  expect(() => hashesOf("a future", { a: 1 })).toThrow(/"a future" needs a newer Darega/);
});
