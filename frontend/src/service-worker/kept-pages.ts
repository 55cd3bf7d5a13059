// Each kept page has a cache of its own, which also holds every file that the page names.

import { isOwnAnswer } from "../net/own-answer.ts";
import { ROOM_CACHE } from "../offline/storage.ts";

export const OFFLINE_PAGE = "/offline/";

/** An address with a version in it always means the same file. */
export const VERSIONED = /^\/static\/[0-9a-f]{10}\//;

const FILE = /(?:src|href)="(\/static\/[^"]+)"/g;

const cacheOf = (path: string) => (path === OFFLINE_PAGE ? "freecell.offline" : ROOM_CACHE + path);

export const keptPage = (path: string) =>
  caches.match(path, { cacheName: cacheOf(path), ignoreVary: true });

export const forgetPage = (path: string) => caches.delete(cacheOf(path));

export const meansGone = (answer: Response) =>
  isOwnAnswer(answer) && (answer.status === 403 || answer.status === 404);

export const keptRooms = async () =>
  (await caches.keys())
    .filter((name) => name.startsWith(ROOM_CACHE))
    .map((name) => name.slice(ROOM_CACHE.length));

/** Renews the kept pages that are not in the language of a page that the server has just sent. */
export async function followLanguage(answer: Response) {
  const language = languageOf(answer);
  if (!language) return;
  for (const path of [...(await keptRooms()), OFFLINE_PAGE]) {
    const kept = await keptPage(path);
    // One that fails is still in the old language at the next visit, and is tried again then.
    if (kept && languageOf(kept) !== language) await keepPage(path).catch(() => {});
  }
}

const languageOf = (page: Response) => page.headers.get("Content-Language");

let lastRenewal: Promise<unknown> = Promise.resolve();

/** One at a time, or two versions of a page could delete each other's files. */
export function keepPage(path: string) {
  const renewal = lastRenewal.then(() => renew(path));
  lastRenewal = renewal.catch(() => {});
  return renewal;
}

/** The page is replaced only once all its files are there, so a failure leaves the old one whole. */
async function renew(path: string) {
  // Opened first: if the player changes meanwhile, the page goes into a cache that is deleted.
  const cache = await caches.open(cacheOf(path));
  const source = path === OFFLINE_PAGE ? path : `${path}offline/`;
  const signal = AbortSignal.timeout(60_000);
  const page = await fetch(source, { signal });
  if (meansGone(page)) return forgetPage(path);
  if (!isOwnAnswer(page) || !page.ok || page.redirected) {
    throw new Error(`${source} answered ${page.status}.`);
  }
  const named = [...(await page.clone().text()).matchAll(FILE)].map(([, file]) => file);
  const files = new Set(named.filter((file) => VERSIONED.test(file)));
  await cache.addAll([...files].map((file) => new Request(file, { signal })));
  await cache.put(path, page);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== path && !files.has(pathname)) await cache.delete(request);
  }
}
