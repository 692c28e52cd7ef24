import { clientsClaim } from "workbox-core";
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build puts the list of the site's files here. */
declare const self: { readonly __WB_MANIFEST: PrecacheEntry[] };

// Workbox would download again all that the page has just fetched. Revalidating takes them from the HTTP cache.
addPlugins([{ requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }) }]);
precacheAndRoute(self.__WB_MANIFEST);

// There is no `skipWaiting`: a new version starts once every tab has closed, so no page loses its files or reloads.
clientsClaim();
