import { expect } from "@playwright/test";
import { modelsOf, SAMPLE } from "./training.ts";
import { expectAccessible, test } from "./workbench.ts";

test("journey 8, correct, retrain, drop a feature group and compare", async ({ app, page }) => {
  test.slow();
  const { form, card, check, train, chooseFor } = modelsOf(app);
  await page.goto("#/models");
  const size = await form.getByText(/^40 documents/).innerText();
  const filled = Number(/(\d+) arguments/.exec(size)?.[1]);

  await test.step("a correction reaches the training data", async () => {
    await page.goto("#/corpus?doc=sample-01&at=6&case=ニ");
    await expect(app.slotTitle).toContainText("逮捕した");
    await page.keyboard.press("w");
    await expect(page.locator(".news")).toContainText("著者");
    await page.getByRole("link", { name: "Models" }).click();
    await app.button("Without history").click();
    await train("whole");
    await expect(card("whole")).toContainText(`Sample corpus: 40 documents, ${filled + 1} argumentsCorrections1`);
    await expect(card("whole").getByRole("img", { name: /^Held-out F1: .* after 32 documents$/ })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("a model without the candidate's features does worse", async () => {
    await check("The candidate").uncheck();
    await check("learning curve").uncheck();
    await train("ablated");
    await expect(card("ablated")).toContainText("WithoutThe candidate;");
    await chooseFor("ablated", "Compare with", "whole");
    await expect(page.getByText(/40 documents/)).toBeVisible();
    await expect(page.getByRole("button", { name: /^Compare with/ })).toContainText("whole, gold trees");
    await expect(page.locator('[aria-label^="all all:"]')).toContainText("−");
  });

  await test.step("both outlast a reload, and no document is answered by a model that saw it", async () => {
    await page.reload();
    await expect(page.getByRole("button", { name: /^Run/ })).toContainText("ablated, gold trees");
    await page.getByRole("link", { name: "Models" }).click();
    await card("whole").getByRole("button", { name: "Use" }).click();
    const score = /F1 ([\d.]+) on all/.exec(await card("whole").getByText(/^F1 /).innerText())?.[1];
    await card("whole").getByRole("button", { name: "Errors" }).click();
    await expect(page.getByText("Scored on 40 documents")).toBeVisible();
    await expect(page.locator('[aria-label^="all all:"]')).toContainText(String(score));
    await expect(page.getByRole("main")).not.toContainText("was trained on");

    await page.getByRole("link", { name: "Review" }).click();
    await expect(app.region("Selected row")).toContainText("times as likely as gold");
    await expect(page.getByRole("main")).not.toContainText("was trained on");
    await page.getByRole("link", { name: "Try" }).click();
    await expect(app.verdict).toBeVisible();
    await expect(page.getByRole("button", { name: /^Model/ })).toContainText("whole");
  });
});

test("training is cancelled, or refused", async ({ app, page }) => {
  await page.goto("#/models");

  await test.step("a job leaves the workbench usable, and can be cancelled", async () => {
    const { form, start } = modelsOf(app);
    // The job must outlast the visit to Try.
    const copies = Array.from({ length: 5 }, (_, copy) => SAMPLE.replaceAll("sample-", `copy${copy}x`));
    await app.open({ name: "long.knp", content: copies.join("") });
    await expect(form).toContainText("200 documents");
    await start();
    await expect(app.region("long")).toContainText("Learning curve, point");
    await page.getByRole("link", { name: "Try" }).click();
    await app.editor.fill("猫が魚を食べた。");
    await expect(app.prose).toContainText("猫が");
    await page.getByRole("link", { name: "Models" }).click();
    await app.button("Cancel").click();
    await expect(form.getByRole("button", { name: "Train" })).toBeEnabled();
    await expect.poll(() => page.workers().length).toBe(2);
    await expect(page.getByRole("article")).toHaveCount(3);
  });

  await test.step("a corpus that cannot teach is explained", async () => {
    const { form, check } = modelsOf(app);
    const button = form.getByRole("button", { name: "Train" });
    await app.open({ name: "bare.knp", content: SAMPLE.replaceAll(/<rel [^>]*>/g, "") });
    await expect(form).toContainText("This corpus has no ガ, ヲ or ニ arguments");
    await expect(button).toBeDisabled();

    await app.open({ name: "two.knp", content: SAMPLE.slice(0, SAMPLE.indexOf("# S-ID:sample-03")) });
    await expect(form).toContainText(/needs 100 arguments or more, and this corpus has \d\d?\./);
    await app.choose("Start from", "default");
    await expect(form).toContainText("they need 5 or more. This corpus has 2.");
    await check("Cross-validate").uncheck();
    await check("learning curve").uncheck();
    await expect(button).toBeEnabled();
  });
});
