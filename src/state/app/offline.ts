import { Workbox } from "workbox-window";
import { create } from "zustand";

/** `outdated`: a newer version is stored too, and starts once every tab of this one has closed. */
export const useOffline = create<{ readonly copy?: "stored" | "outdated" }>(() => ({}));

async function storeSite(): Promise<void> {
  const workbox = new Workbox("offline.js");
  workbox.addEventListener("waiting", () => useOffline.setState({ copy: "outdated" }));
  await workbox.register();
  await navigator.serviceWorker.ready;
  useOffline.setState(({ copy }) => ({ copy: copy ?? "stored" }));
}

let hasBegun = false;

export function storeSiteOffline(): void {
  // Over plain HTTP, or in some private windows, there is no service worker. The site then works online only.
  if (!hasBegun) storeSite().catch(() => {});
  hasBegun = true;
}
