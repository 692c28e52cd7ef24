import "../app/testing/browser.ts";
import { expect, it } from "vitest";
import { resources } from "../../core/testing/shipped.ts";
import { openTinyEncoder } from "../../core/testing/tiny-encoder.ts";
import { analysisService } from "../../worker/analysis/service.ts";
import { workers } from "../../worker/testing/site.ts";
import { queryClient } from "../app/queries.ts";
import { openPage, until } from "../app/testing/page.ts";
import { settledView, upgradedQuery } from "../document/view.ts";
import { modelQuery } from "../models/loading.ts";
import { amend, useRoute } from "../route/navigation.ts";
import { parseRoute } from "../route/route.ts";
import { loadsNeural } from "./upgrade.ts";

const USUAL = { hasConsent: false, upgrades: true, isMetered: false, bytesToDownload: 9e7 };

it.each([
  ["#/try", {}, true],
  ["#/try", { isMetered: true }, false],
  ["#/try", { isMetered: true, bytesToDownload: undefined }, false],
  ["#/try", { isMetered: true, bytesToDownload: 0 }, true],
  ["#/try", { isMetered: true, hasConsent: true }, true],
  ["#/try", { upgrades: false }, false],
  ["#/try?model=neural", { isMetered: true }, false],
  ["#/try?text=来た。", {}, false],
  ["#/corpus", {}, false],
])("at %s with %o, loading neural unasked is %s", (address, circumstances, loads) => {
  expect(loadsNeural(parseRoute(address), { ...USUAL, ...circumstances })).toBe(loads);
});

const openWith = (openEncoder) => openPage("#/try", workers(analysisService(async () => resources, openEncoder)));
const answeredBy = async () => (await settledView()).source.model;

it("answers with default while the encoder is reading, and with neural once it has read", async () => {
  const held = [];
  const encoder = await openTinyEncoder();
  const phrases = (window) => new Promise((resolve) => held.push(resolve)).then(() => encoder.phrases(window));
  await openWith(async () => ({ ...encoder, phrases }));
  await queryClient.query(modelQuery("neural"));

  amend({ text: "猫が来た。すぐに寝た。" });
  const reading = queryClient.query(upgradedQuery(useRoute.getState()));
  await until(() => expect(held).toHaveLength(1));
  expect(await answeredBy()).toBe("default");
  held[0]();
  await reading;
  expect(await answeredBy()).toBe("neural");
});

it("goes on with default when the encoder cannot start, and frees its worker", async () => {
  const { analysts } = await openWith(() => Promise.reject(new RangeError("Out of memory")));
  await expect(queryClient.query(modelQuery("neural"))).rejects.toThrow("Out of memory");
  expect(await answeredBy()).toBe("default");
  expect(analysts.alive()).toHaveLength(1);
});
