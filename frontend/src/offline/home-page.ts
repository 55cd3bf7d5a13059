// What the home page, where the installed app starts, does for offline play.

import { ApiError, request } from "../net/api.ts";
import { forgetOtherPlayers } from "./notices.ts";
import { keysUnder } from "./storage.ts";
import { hasServiceWorker, startWorker } from "./worker.ts";

const WORKER_PAUSE_MS = 2000;

export async function prepareHomePage() {
  if (hasServiceWorker()) setTimeout(() => startWorker().catch(() => {}), WORKER_PAUSE_MS);
  if (!keysUnder().length) return;
  const person = await currentPerson();
  if (person !== null) await forgetOtherPlayers(person);
}

/** @returns "" for nobody, and null if the server does not say */
async function currentPerson(): Promise<string | null> {
  try {
    return (await request<{ person: string }>("GET", "/api/me")).person;
  } catch (error) {
    return error instanceof ApiError && error.error === "forbidden" ? "" : null;
  }
}
