import { execSync } from "node:child_process";
import type { FullConfig } from "@playwright/test";
import { hostSite } from "./site.ts";

/** Builds the site, and hosts it until the tests end. */
export default async function setUp({ projects: [{ use }], metadata }: FullConfig) {
  const run = (command: string) => execSync(command, { cwd: new URL("..", import.meta.url) });
  if (!use.launchOptions?.executablePath) run("npx playwright install --only-shell chromium");
  // `npm test` has just built it.
  if (process.env.npm_lifecycle_event !== "test") run("npm run prepare");
  const { stop } = await hostSite({ port: Number(new URL(String(use.baseURL)).port), asShipped: metadata.asShipped });
  return stop;
}
