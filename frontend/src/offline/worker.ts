// The page's side of the service worker.

import { ROOM_CACHE } from "./storage.ts";

/** Plain HTTP has none, nor has a private window in some browsers. */
export const hasServiceWorker = () => "serviceWorker" in navigator;

/** Call this late, so that the worker's downloads never hold up a first visit. */
export async function startWorker() {
  await navigator.serviceWorker.register("/service-worker.js");
  return (await navigator.serviceWorker.ready).active;
}

/** Has the worker fetch the room's page and its files anew. */
export async function keepPage(code: string) {
  (await startWorker())?.postMessage({ keep: `/r/${code}/` });
}

export const forgetPage = async (code: string) =>
  globalThis.caches?.delete(`${ROOM_CACHE}/r/${code}/`);

export async function hasPage(code: string) {
  const path = `/r/${code}/`;
  return !!(await caches.match(path, { cacheName: ROOM_CACHE + path, ignoreVary: true }));
}
