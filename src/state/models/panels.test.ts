import "../app/testing/browser.ts";
import { expect, it } from "vitest";
import { amend, useRoute, visit } from "../route/navigation.ts";
import { parseRoute } from "../route/route.ts";
import { showPanel } from "./panels.ts";

it("keeps each form's history and seed apart", () => {
  visit(parseRoute("#/models?history=gold&seed=7"));
  showPanel("table");
  expect(useRoute.getState()).toMatchObject({ history: undefined, seed: 1 });
  amend({ history: "predicted" });
  showPanel("weights");
  showPanel("train");
  expect(useRoute.getState()).toMatchObject({ history: "gold", seed: 7 });
  showPanel("table");
  expect(useRoute.getState()).toMatchObject({ history: "predicted", seed: 1 });
});
