import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.DAREGA_PORT ?? 4173);
/** The site must work wherever it is put, so it is tested away from the server's root. */
const SUB_PATH = "/tools/pas/";
const baseURL = `http://localhost:${PORT}${SUB_PATH}`;

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);

/** A request that a mock misses must not reach the real host. */
const LOOPBACK_ONLY = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

const serve = [
  ...(executablePath ? [] : ["npx playwright install chromium"]),
  // `npm test` has just built it.
  ...(process.env.npm_lifecycle_event === "test" ? [] : ["npm run prepare"]),
  `npx vite preview --base ${SUB_PATH} --port ${PORT} --strictPort`,
];

export default defineConfig({
  outputDir: "../test-results",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // A service worker would answer before a mocked route does.
    serviceWorkers: "block",
    baseURL,
    locale: "en",
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath, args: LOOPBACK_ONLY },
  },
  webServer: { command: serve.join(" && "), cwd: "..", url: baseURL, timeout: 600_000 },
});
