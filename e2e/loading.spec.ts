import { expect, type Route } from "@playwright/test";
import { test } from "./workbench.ts";

const sendIndex = (route: Route) =>
  route.fulfill({ path: new URL("../dist/app/index.html", import.meta.url).pathname });

test("the page is usable while it loads, and says what is loading", async ({ app, page, context }) => {
  const held = new Promise<Route>((resolve) => context.route("**/dictionary/ipadic.bin", resolve));
  await page.goto("");
  await expect(page.getByRole("progressbar", { name: "Noun counts" })).toHaveAttribute("value", "1");
  await expect(page.getByRole("progressbar", { name: "Dictionary" })).toHaveAttribute("value", "0");
  await app.editor.fill("猫が寝ている。");
  await (await held).continue();
  await expect(app.prose).toContainText("寝ている。");
});

test("a file that does not come is named, and a retry works", async ({ app, page, context }) => {
  const alert = page.getByRole("alert");
  let fault = { file: "dictionary/ipadic.bin", answer: sendIndex };
  await context.route("**", (route) =>
    route.request().url().endsWith(fault.file) ? fault.answer(route) : route.continue(),
  );
  const retryWith = async (file: string, answer: (route: Route) => Promise<void>) => {
    fault = { file, answer };
    await app.button("Try again").click();
  };
  await page.goto("");
  await expect(alert).toContainText("dictionary/ipadic.bin: The server sent a web page in place of this file.");

  await retryWith("models/parser.model", (route) => route.abort());
  await expect(alert).toContainText("models/parser.model: The download failed.");
  await app.button("日本語").click();
  await expect(alert).toContainText("models/parser.model: ダウンロードに失敗しました。");
  await app.button("English").click();
  await retryWith("models/default.model", (route) => route.fulfill({ status: 404 }));
  await expect(alert).toContainText("models/default.model: The server answered 404");
  await retryWith("models/default.model", (route) =>
    route.fulfill({ body: "<!doctype html>", contentType: "text/plain" }),
  );
  await expect(alert).toContainText(/models\/default.model: (?!The server)/);

  await retryWith("sample.knp", sendIndex);
  await expect(app.verdict).toBeVisible();
  await page.getByRole("link", { name: "Corpus" }).click();
  await expect(alert).toContainText("sample.knp");
  await retryWith("sample.knp", (route) => route.continue());
  await expect(app.prose).toContainText("自首したと");
});

test("a worker that cannot start is not waited for", async ({ app, page, context }) => {
  await context.route("**/assets/session-*.js", sendIndex);
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("The analyzer could not start");
  await expect(app.button("Reload the page")).toBeVisible();
});
