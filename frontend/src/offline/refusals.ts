// Tells the player of moves that will not be saved, in whichever tab they are looking at.

import { _, ngettext } from "../language.ts";
import type { Refusal } from "../net/outbox.ts";
import { toast } from "../ui/toast.ts";
import { keepOnlyFor, keysUnder } from "./storage.ts";

const LEFT_NOTICE = "freecell.refusal";

export function explainRefusal(refusal: Refusal) {
  const text = describeRefusal(refusal);
  // The tabs share one queue, so a hidden one may be the first to learn of a refusal.
  if (!document.hidden || !leaveNotice(text)) toast(text, "refusal");
}

/** Shows what a hidden tab has left, as soon as this one is seen. */
export function showLeftRefusals() {
  function show() {
    const text = !document.hidden && takeNotice();
    if (text) toast(text, "refusal");
  }
  addEventListener("storage", show);
  document.addEventListener("visibilitychange", show);
  show();
}

/** Deletes what is kept for anybody else, and says so if moves go with it. */
export function forgetOtherPlayers(person: string) {
  const dropped = keysUnder().filter(([owner, part]) => owner !== person && part === "unsaved");
  const message = _("This browser is no longer the same player.");
  if (dropped.length) explainRefusal({ error: "not_host", message, dropped: dropped.length });
  return keepOnlyFor(person);
}

/** @returns whether it worked */
function leaveNotice(text: string): boolean {
  try {
    localStorage.setItem(LEFT_NOTICE, text);
    return true;
  } catch {
    return false;
  }
}

function takeNotice() {
  try {
    const text = localStorage.getItem(LEFT_NOTICE);
    localStorage.removeItem(LEFT_NOTICE);
    return text;
  } catch {
    return null;
  }
}

function describeRefusal({ error, message, dropped }: Refusal) {
  const moves = Math.max(1, dropped);
  if (error === "stale") {
    return ngettext(
      "The game had moved on, perhaps in another tab, so that move was not made.",
      "The game had moved on, perhaps in another tab, so your last %(count)s moves were not made.",
      moves,
    );
  }
  if (error === "not_host") {
    return ngettext(
      "%(reason)s So that move may not have been saved.",
      "%(reason)s So your last %(count)s moves may not have been saved.",
      moves,
      { reason: message },
    );
  }
  if (moves === 1 && error !== "room_closed") return message;
  return ngettext(
    "%(reason)s So that move was not made.",
    "%(reason)s So your last %(count)s moves were not made.",
    moves,
    { reason: message },
  );
}
