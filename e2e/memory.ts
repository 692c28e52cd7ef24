import { execFileSync } from "node:child_process";
import type { Browser } from "@playwright/test";

/** Watches the resident memory of the tab's process, which holds its workers too. Figures are in MB. */
export async function watchMemory(browser: Browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  function now() {
    const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", renderers.join()], { encoding: "utf8" });
    return (Math.max(...kilobytes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
  }
  let peak = now();
  const timer = setInterval(() => {
    peak = Math.max(peak, now());
  }, 250);
  return {
    now,
    /** Ends the watch. */
    peak() {
      clearInterval(timer);
      return peak;
    },
  };
}
