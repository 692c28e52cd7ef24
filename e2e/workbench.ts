import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { hostSite } from "./site.ts";

export interface Upload {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export const fixture = (name: string): Upload => ({
  name,
  content: readFileSync(new URL(`fixtures/${name}`, import.meta.url)),
});

/** The parts of the page, by the names that a screen reader would give them. */
export function workbenchOf(page: Page) {
  const region = (name: string | RegExp) => page.getByRole("region", { name, exact: true });
  const inspector = region("Inspector");
  async function upload(start: () => Promise<void>, ...files: Upload[]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), start()]);
    await chooser.setFiles(files.map(({ name, content }) => ({ name, mimeType: "", buffer: Buffer.from(content) })));
  }
  return {
    page,
    region,
    inspector,
    editor: page.getByRole("textbox", { name: "Japanese text" }),
    prose: region("Text"),
    tree: region(/^Sentence /),
    documents: page.getByRole("navigation", { name: "Documents" }),
    slotTitle: inspector.getByRole("heading", { level: 2 }),
    verdict: inspector.getByRole("status").first(),
    whyNot: region("Why not").getByRole("status"),
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),

    async choose(menu: string | RegExp, item: string | RegExp) {
      await page.getByRole("button", { name: menu }).click();
      await page.getByRole("menuitem", { name: item }).click();
    },

    upload,
    open: (...files: Upload[]) =>
      upload(() => page.getByRole("button", { name: "Open files…" }).first().click(), ...files),

    async download(start: () => Promise<void>) {
      const [download] = await Promise.all([page.waitForEvent("download"), start()]);
      return readFileSync(await download.path());
    },
  };
}

export type Workbench = ReturnType<typeof workbenchOf>;

/** The preferences that every test starts with. Switch off here whatever the page should not do unasked in tests, and open what most need. */
const PREFERENCES = { upgrades: false, previewsText: false, details: true };

type Stores = Readonly<Record<string, object>>;

/** Runs in the page. Writes each store as zustand persists it, unless the page has done so already. */
function seedLocalStorage(stores: Stores) {
  if (location.protocol !== "http:") return;
  for (const [name, state] of Object.entries(stores)) localStorage[name] ??= JSON.stringify({ state, version: 0 });
}

/** The base of every browser test. */
export const browserTest = base.extend<{ localStorage: Stores }>({
  localStorage: [{}, { option: true }],
  context: async ({ context, localStorage }, use) => {
    const preferences = { ...PREFERENCES, ...localStorage["darega.preferences"] };
    await context.addInitScript(seedLocalStorage, { ...localStorage, "darega.preferences": preferences });
    await use(context);
  },
});

/** For a test that needs a host of its own. */
export const hostedTest = browserTest.extend<{ site: Awaited<ReturnType<typeof hostSite>>; isolated: boolean }>({
  isolated: [false, { option: true }],
  site: async ({ isolated }, use) => {
    const site = await hostSite({ isolated });
    await use(site);
    site.stop();
  },
});

/** Every test also fails on an uncaught error, a breach of the security policy, or a request that leaves the site or could carry text. */
export const test = browserTest.extend<{ app: Workbench; otherSite?: string }>({
  /** The one address beyond the site that a test may ask for, and must then mock. */
  otherSite: [undefined, { option: true }],
  app: async ({ page, context, baseURL, otherSite }, use) => {
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      const url = request.url().split("#")[0];
      const isOwnFile =
        [baseURL, otherSite].some((root) => root && url.startsWith(root)) &&
        !url.includes("?") &&
        request.method() === "GET";
      if (!isOwnFile && !url.startsWith("blob:")) faults.push(url);
    });
    await use(workbenchOf(page));
    expect(faults).toEqual([]);
  },
});

/** The page has no frames, so axe needs no second page. Describing only what fails is several times quicker. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
