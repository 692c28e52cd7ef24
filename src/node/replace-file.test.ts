import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { replaceFile } from "./replace-file.ts";

vi.mock("node:fs", { spy: true });

it("keeps the old file if the new one cannot be written, and writes through a link", () => {
  const folder = fs.mkdtempSync(join(tmpdir(), "darega-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const [path, link] = [join(folder, "a.model"), join(folder, "link")];
  replaceFile(path, "old");
  fs.symlinkSync(path, link);
  vi.mocked(fs.writeFileSync).mockImplementationOnce((file) => {
    fs.closeSync(fs.openSync(String(file), "w"));
    throw new Error("No room.");
  });
  expect(() => replaceFile(path, "new")).toThrow("No room.");
  expect([fs.readFileSync(path, "utf8"), fs.readdirSync(folder)]).toEqual(["old", ["a.model", "link"]]);
  replaceFile(link, "new");
  expect(fs.readFileSync(path, "utf8")).toBe("new");
});
