import { defineConfig } from "@playwright/test";
import { installedBrowser } from "./browsers.ts";
import { SUB_PATH } from "./site.ts";

const PORT = Number(process.env.DAREGA_PORT ?? 4173);

/** The headless shell comes first: a full browser spends over a second of CPU on each test's window. */
const executablePath = installedBrowser("chromium-headless-shell", "chromium", "chromium-browser");

/** A request that a mock misses must not reach the real host. */
const LOOPBACK_ONLY = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

export default defineConfig({
  outputDir: "../test-results",
  globalSetup: "./setup.ts",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // A service worker would answer before a mocked route does.
    serviceWorkers: "block",
    baseURL: `http://127.0.0.1:${PORT}${SUB_PATH}`,
    locale: "en",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath, args: LOOPBACK_ONLY },
  },
});
