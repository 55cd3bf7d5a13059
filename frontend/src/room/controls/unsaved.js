// What the host is told about commands that the server has not saved.

import { byId, element, setText } from "../../ui/element.js";
import { plural } from "../../ui/numbers.js";
import { toast } from "../../ui/toast.js";

/** @import { Refusal } from "../../net/outbox.js" */
/** @import { RoomView } from "../view.js" */

/** Unsaved commands outlive a reload, but not the tab. @param {RoomView} view */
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
  const retry = button("Try again", () => view.played.game.retry());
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
    const text = `${delay} This tab keeps what is unsaved.`;
    return { title: "Not saved", text, action: `Take back ${plural(unsaved, "move")}` };
  }
  if (game.certain || !(delay || room.socket.status === "reconnecting")) return null;
  const what = game.dealing ? "The new deal" : "That step";
  const text = `${what} comes as soon as the server answers.`;
  return { title: "Waiting for the server", text, action: "Stay here" };
}

/** @param {Refusal} refusal */
export function explainRefusal(refusal) {
  // The message would be gone before anybody saw it.
  if (document.hidden) {
    document.addEventListener("visibilitychange", () => explainRefusal(refusal), { once: true });
    return;
  }
  const { error, message, dropped } = refusal;
  const [moves, were] =
    dropped > 1 ? [`your last ${plural(dropped, "move")}`, "were"] : ["that move", "was"];
  const notMade = `${moves} ${were} not made`;
  let text = dropped > 1 ? `${message} So ${notMade}.` : message;
  if (error === "stale") text = `The game had moved on, perhaps in another tab, so ${notMade}.`;
  if (error === "not_host") text = `${message} So ${moves} may not have been saved.`;
  toast(text, "refusal");
}

/**
 * Keeps a list, such as the unsaved commands, through a reload, for this tab alone.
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
