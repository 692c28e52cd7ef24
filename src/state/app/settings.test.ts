import "./testing/browser.ts";
import { expect, it, vi } from "vitest";
import { COLUMNS } from "../../core/experiment/run.ts";
import { followSettings } from "./settings.ts";
import { openPage, until } from "./testing/page.ts";
import { worker } from "./worker.ts";

const byColumn = (value: object) => Object.fromEntries(COLUMNS.map((column) => [column, value]));

it("moves version 1's filters and tables from local storage into the database", async () => {
  const row = {
    name: "BL",
    scores: byColumn({ correct: 1, predicted: 2, gold: 3 }),
    intervals: byColumn({ low: 0, high: 9 }),
  };
  const table = { history: "gold", rows: [row], comparisons: [], documents: 40, seed: 1, finished: 5 };
  const stored = new Map([
    ["darega.filters", JSON.stringify({ state: { kept: [{ name: "は", filter: { particle: "は" } }] }, version: 0 })],
    ["darega.experiments", JSON.stringify({ state: { "gold sample": table }, version: 0 })],
  ]);
  await openPage("#/credits");
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, removeItem: (key) => stored.delete(key) });
  followSettings();
  await until(() => expect(stored.size).toBe(0));
  expect(await worker.settings()).toEqual([
    { kind: "filter", name: "は", value: { particle: "は" } },
    { kind: "experiment", name: "gold", corpus: "sample", value: table },
  ]);
});
