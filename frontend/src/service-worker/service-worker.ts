// Stands in for the server only while that cannot be reached, so an upgrade shows at the next visit.

import { isOwnAnswer } from "../net/own-answer.ts";
import {
  followLanguage,
  forgetPage,
  keepPage,
  keptPage,
  keptRooms,
  meansGone,
  OFFLINE_PAGE,
  VERSIONED,
} from "./kept-pages.ts";
import { fetchIfOnline } from "./network.ts";

/** The type checker knows a page's globals, and cannot know a worker's as well. */
type WorkerEvent = { waitUntil(work: Promise<unknown>): void };
type WorkerEvents = {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & { data: { keep?: string } };
  fetch: WorkerEvent & { request: Request; respondWith(answer: Promise<Response>): void };
};

type Worker = {
  skipWaiting: () => Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  addEventListener: <T extends keyof WorkerEvents>(
    type: T,
    listener: (event: WorkerEvents[T]) => void,
  ) => void;
};
const worker = globalThis as unknown as Worker;

const ROOM = /^\/r\/\w+\/$/;
const NOT_PAGES = /^\/(api|admin|static)\//;
/** How long the server may be silent: briefly where there is a game to play instead. */
const PATIENCE_MS = { playable: 2000, other: 6000 };

// The server puts its version in this script, so every upgrade installs it again.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { keep = "" } = event.data;
  if (ROOM.test(keep)) event.waitUntil(keepPage(keep).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (VERSIONED.test(pathname)) event.respondWith(file(request));
  else if (request.destination === "document" && !NOT_PAGES.test(pathname)) {
    event.respondWith(page(event, pathname));
  }
});

async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.map(({ url }) => new URL(url).pathname).filter((path) => ROOM.test(path));
  await keepPage(OFFLINE_PAGE);
  await Promise.allSettled([...new Set([...open, ...(await keptRooms())])].map(keepPage));
  await worker.skipWaiting();
}

async function file(request: Request) {
  const kept = await caches
    .match(request, { ignoreVary: true, ignoreSearch: true })
    .catch(() => {});
  return kept ?? fetch(request);
}

async function page(event: WorkerEvents["fetch"], path: string) {
  const { request } = event;
  const kept = ROOM.test(path) ? await keptPage(path).catch(() => {}) : undefined;
  const patience = kept || path === "/" ? PATIENCE_MS.playable : PATIENCE_MS.other;
  const answer = await fetchIfOnline(request, patience);
  if (!answer) return kept ?? (await keptPage(OFFLINE_PAGE)) ?? fetch(request);
  if (kept && meansGone(answer)) await forgetPage(path);
  if (isOwnAnswer(answer)) event.waitUntil(followLanguage(answer));
  // A redirect hides its headers, so it may be ours.
  return isOwnAnswer(answer) || answer.type === "opaqueredirect" ? answer : (kept ?? answer);
}
