// Has a page save the moves that wait in this browser, and say what became of them.

import { _ } from "../language.ts";
import { request } from "../net/api.ts";
import { toast } from "../ui/toast.ts";
import { describeSaved } from "./notice-words.ts";
import { showLeftNotices, tell } from "./notices.ts";
import type { SavedMoves } from "./send-unsaved.ts";
import { sendUnsaved } from "./send-unsaved.ts";
import type { Key } from "./storage.ts";

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 120_000;

type Page = {
  /** The codes of the rooms whose queues this page sends on its own sockets. */
  ownRooms?: () => (string | null)[];
  /** Called when moves have been saved. It returns true if the page is giving way to another. */
  onSaved?: () => boolean;
};

let page: Page = {};
let sending = Promise.resolve();
let failures = 0;
let retry = 0;

/** @returns once the first try is over, whether or not it saved them */
export function startSaving(options: Page) {
  page = options;
  showLeftNotices();
  addEventListener("online", saveWaiting);
  return saveWaiting();
}

/** One try follows another, so that this page never sends a command twice at once. */
export function saveWaiting() {
  sending = sending.then(tryToSave).catch(reportError);
  return sending;
}

async function tryToSave() {
  clearTimeout(retry);
  const post = (body: object) => request<SavedMoves>("POST", "/api/me/unsaved", body);
  const wanted = ([, part, code]: Key) => part === "aside" || !page.ownRooms?.().includes(code);
  const { answers, failure } = await sendUnsaved(post, wanted, Date.now);
  if (answers.length) tell(describeSaved(answers), page.onSaved?.());
  if (failure?.status && !failures)
    toast(`${failure.message} ${_("This browser keeps what is unsaved.")}`, "refusal");
  failures = failure ? failures + 1 : 0;
  const pause = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
  if (failure) retry = setTimeout(saveWaiting, pause);
}
