import fc from "fast-check";
import { expect, it } from "vitest";
import { formatRoute, parseRoute, type Route } from "./route.ts";

it("lands on Try, and writes no default into the address", () => {
  expect(formatRoute(parseRoute(""))).toBe("#/try");
});

it("reads a link written by hand", () => {
  expect(parseRoute("#/corpus?doc=sample-01&at=13&case=ガ&rival=著者&model=paper")).toMatchObject({
    screen: "corpus",
    doc: "sample-01",
    at: 13,
    case: "ガ",
    rival: "著者",
    model: "paper",
  });
});

it("falls back on whatever it does not understand, and keeps the rest", () => {
  const route = parseRoute("#/nowhere?at=-1&case=デ&parse=other&match=1e9&text=%E8%AA");
  expect(route).toMatchObject({ screen: "try", at: undefined, case: undefined, parse: "file", match: undefined });
  expect(route.text).toBe("\uFFFD");
});

it("clears what it does not name, when laid over another route", () => {
  const earlier = parseRoute("#/errors?file=dev.knp&case=ガ&cause=selection&row=2&text=雨");
  expect(formatRoute({ ...earlier, ...parseRoute("#/errors?gold=zero") })).toBe("#/errors?gold=zero");
});

it("carries any text through a URL unchanged, and only in its hash", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.nat(), (text, at) => {
      const route: Route = { ...parseRoute("#/try"), text, at };
      const url = new URL(formatRoute(route), "https://example.org/darega/");
      expect(url.pathname + url.search).toBe("/darega/");
      expect(parseRoute(url.hash)).toEqual(route);
    }),
    { seed: 1 },
  );
});

it("reads and writes only the fields of the screen", () => {
  const route = parseRoute("#/review?file=dev.knp&row=3&text=雨&against=paper/own");
  expect(route).toMatchObject({ file: "dev.knp", row: 3, text: undefined, against: undefined });
  expect(formatRoute({ ...route, screen: "models" })).toBe("#/models?file=dev.knp");
});
