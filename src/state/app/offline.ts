import { Workbox } from "workbox-window";
import { create } from "zustand";
import { useLoading } from "../models/loading.ts";

/** `outdated`: a newer version is stored too, and starts once every tab of this one has closed. */
export const useOffline = create<{ readonly copy?: "stored" | "outdated" }>(() => ({}));

async function storeSite(): Promise<void> {
  const workbox = new Workbox("offline.js");
  workbox.addEventListener("waiting", () => useOffline.setState({ copy: "outdated" }));
  await workbox.register();
  await navigator.serviceWorker.ready;
  useOffline.setState(({ copy }) => ({ copy: copy ?? "stored" }));
}

/** Waits for the analyzer, so that its files are not downloaded twice at once. */
export function keepSiteOffline(): void {
  const stop = useLoading.subscribe(({ models }) => {
    if (Object.values(models).every((status) => status === "loading")) return;
    stop();
    // Over plain HTTP, or in some private windows, there is no service worker. The site then works online only.
    storeSite().catch(() => {});
  });
}
