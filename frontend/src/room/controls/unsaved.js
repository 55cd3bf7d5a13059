// What the host is told about commands that the server has not saved.

import { _, ngettext } from "../../language.js";
import { byId, element, setText } from "../../ui/element.js";
import { toast } from "../../ui/toast.js";

/** @import { Refusal } from "../../net/outbox.js" */
/** @import { RoomView } from "../view.js" */

/** Unsaved commands outlive the tab, but not a private window, and nobody else sees them yet. @param {RoomView} view */
export function askBeforeLeaving(view) {
  addEventListener("beforeunload", (event) => {
    if (!view.played.game.outbox.unsaved) return;
    event.preventDefault();
    // Chromium before 119 asks only when this is set.
    event.returnValue = true;
  });
}

/** Offers a way on when the game cannot go on without the server. @param {RoomView} view */
export function showSaveProblems(view) {
  /** @param {string} label @param {() => void} work */
  function button(label, work) {
    function onclick() {
      work();
      byId("toolbar").focus();
    }
    return element("button", { class: "button", onclick }, label);
  }
  const retry = button(_("Try again"), () => view.played.game.retry());
  const withdraw = button("", () => view.played.game.withdraw());
  withdraw.id = "save-problem-withdraw";
  const notice = element(
    "section",
    { class: "notice", "aria-labelledby": "save-problem-title", hidden: true },
    element("h2", { id: "save-problem-title" }),
    element("p", { id: "save-problem-text", role: "alert" }),
    element("p", { class: "row" }, retry, withdraw),
  );
  byId("result").after(notice);

  view.onDraw(() => {
    const words = view.playing && describeSaveProblem(view.played);
    notice.hidden = !words;
    if (!words) return;
    byId("result").hidden = true;
    retry.hidden = !view.played.game.outbox.stopped;
    setText("save-problem-title", words.title);
    setText("save-problem-text", words.text);
    setText("save-problem-withdraw", words.action);
  });
}

/** @param {RoomView["played"]} played */
function describeSaveProblem({ room, game }) {
  const { stopped, delay, unsaved } = game.outbox;
  if (stopped) {
    const text = `${delay} ${_("This browser keeps what is unsaved.")}`;
    return {
      title: _("Not saved"),
      text,
      action: ngettext("Take back %(count)s move", "Take back %(count)s moves", unsaved),
    };
  }
  if (game.certain || !(delay || room.socket.status === "reconnecting")) return null;
  const text = game.dealing
    ? _("The new deal comes as soon as the server answers.")
    : _("That step comes as soon as the server answers.");
  return { title: _("Waiting for the server"), text, action: _("Stay here") };
}

/** @param {Refusal} refusal */
export function explainRefusal(refusal) {
  // The message would be gone before anybody saw it.
  if (document.hidden) {
    document.addEventListener("visibilitychange", () => explainRefusal(refusal), { once: true });
    return;
  }
  toast(describeRefusal(refusal), "refusal");
}

/** @param {Refusal} refusal */
function describeRefusal({ error, message, dropped }) {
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
  if (moves === 1) return message;
  return ngettext(
    "%(reason)s So that move was not made.",
    "%(reason)s So your last %(count)s moves were not made.",
    moves,
    { reason: message },
  );
}

/**
 * Keeps a list through a reload, for this tab alone.
 * @param {string} [name] tells it from the other lists of this page
 */
export const tabStore = (name = "") => ({
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(location.pathname + name) ?? "[]");
    } catch {
      return [];
    }
  },
  /** @param {unknown[]} list */
  save(list) {
    try {
      sessionStorage.setItem(location.pathname + name, JSON.stringify(list));
    } catch {
      // Storage is full or forbidden: the list lasts as long as the page.
    }
  },
});
