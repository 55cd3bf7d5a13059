// What the home page, where the installed app starts, does for offline play.

import { _ } from "../language.js";
import { ApiError, request } from "../net/api.js";
import { toast } from "../ui/toast.js";
import { explainRefusal, forgetOtherPlayers, showLeftRefusals } from "./refusals.js";
import { sendUnsaved } from "./send-unsaved.js";
import { keysUnder } from "./storage.js";
import { hasServiceWorker, startWorker } from "./worker.js";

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

/** @returns {Promise<string | null>} "" for nobody, and null if the server does not say */
async function currentPerson() {
  try {
    return (await request("GET", "/api/me")).person;
  } catch (error) {
    return error instanceof ApiError && error.error === "forbidden" ? "" : null;
  }
}
