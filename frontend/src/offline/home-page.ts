// What the home page, where the installed app starts, does for offline play.

import { _ } from "../language.ts";
import { ApiError, request } from "../net/api.ts";
import { toast } from "../ui/toast.ts";
import { explainRefusal, forgetOtherPlayers, showLeftRefusals } from "./refusals.ts";
import { sendUnsaved } from "./send-unsaved.ts";
import { keysUnder } from "./storage.ts";
import { hasServiceWorker, startWorker } from "./worker.ts";

const WORKER_PAUSE_MS = 2000;

export async function prepareHomePage() {
  if (hasServiceWorker()) setTimeout(() => startWorker().catch(() => {}), WORKER_PAUSE_MS);
  showLeftRefusals();
  if (!keysUnder().length) return;
  const person = await currentPerson();
  if (person === null) return;
  await forgetOtherPlayers(person);
  if (await sendUnsaved(person, explainRefusal))
    toast(_("The moves that you made offline are saved."));
}

/** @returns "" for nobody, and null if the server does not say */
async function currentPerson(): Promise<string | null> {
  try {
    return (await request<{ person: string }>("GET", "/api/me")).person;
  } catch (error) {
    return error instanceof ApiError && error.error === "forbidden" ? "" : null;
  }
}
