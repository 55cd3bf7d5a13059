// Tells the player what became of their moves, in whichever tab they are looking at.

import { _ } from "../language.ts";
import type { Refusal } from "../net/outbox.ts";
import { browserStorage } from "../storage.ts";
import { lastingToast, toast } from "../ui/toast.ts";
import type { Notice } from "./notice-words.ts";
import { describeRefusal } from "./notice-words.ts";
import { keepOnlyFor } from "./storage.ts";
import { forget, isWaiting, waitingUnder } from "./waiting.ts";

const LEFT_NOTICES = "freecell.notices";

/** @param leaving this page is about to give way to another, which is to show them */
export function tell(notices: Notice[], leaving = false) {
  // The tabs share one queue, so a hidden one may be the first to learn what became of it.
  if (!((leaving || document.hidden) && leave(notices))) notices.forEach(show);
}

export const explainRefusal = (refusal: Refusal) => tell([describeRefusal(refusal)]);

/** Shows what another page has left, as soon as this one is seen. */
export function showLeftNotices() {
  const showLeft = () => document.hidden || take().forEach(show);
  addEventListener("storage", showLeft);
  document.addEventListener("visibilitychange", showLeft);
  showLeft();
}

/**
 * Deletes what is kept for anybody else. Their moves stay to be sent, since they may have merged
 * into this person, unless the browser has been signed out.
 * @param person "" for nobody
 */
export function forgetOtherPlayers(person: string) {
  const dropped = person ? [] : waitingUnder();
  dropped.forEach(forget);
  const message = _("This browser is no longer the same player.");
  if (dropped.length) explainRefusal({ error: "unsaved", message, dropped: dropped.length });
  return keepOnlyFor(person, isWaiting);
}

function show({ text, tone, link }: Notice) {
  if (link) lastingToast(text, link);
  else toast(text, tone);
}

/** Returns whether it worked. */
const leave = (notices: Notice[]) => browserStorage.write(LEFT_NOTICES, [...take(), ...notices]);

function take(): Notice[] {
  const left = browserStorage.read(LEFT_NOTICES) ?? [];
  browserStorage.write(LEFT_NOTICES, null);
  return left;
}
