// What the host is told about commands that the server has not saved.

import { _, ngettext } from "../../language.ts";
import { byId, element, setText } from "../../ui/element.ts";
import type { RoomView } from "../view.ts";

/** Unsaved commands outlive the tab, but not a private window, and nobody else sees them yet. */
export function askBeforeLeaving(view: RoomView) {
  addEventListener("beforeunload", (event) => {
    if (!view.played.game.outbox.unsaved) return;
    event.preventDefault();
    // Chromium before 119 asks only when this is set.
    event.returnValue = true;
  });
}

/** Offers a way on when the game cannot go on without the server. */
export function showSaveProblems(view: RoomView) {
  function button(label: string, work: () => void) {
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

const takeBack = (count: number) =>
  ngettext("Take back %(count)s move", "Take back %(count)s moves", count);

function describeSaveProblem({ room, game }: RoomView["played"]) {
  const { stopped, delay, unsaved } = game.outbox;
  if (stopped) {
    const text = `${delay} ${_("This browser keeps what is unsaved.")}`;
    return { title: _("Not saved"), text, action: takeBack(unsaved) };
  }
  if (game.certain || !(delay || room.socket.status === "reconnecting")) return null;
  const title = _("Waiting for the server");
  if (game.waiting > 1) {
    const text = _("Your last moves show as soon as the server answers.");
    return { title, text, action: takeBack(game.waiting) };
  }
  const text = game.dealing
    ? _("The new deal comes as soon as the server answers.")
    : _("That step comes as soon as the server answers.");
  return { title, text, action: _("Stay here") };
}
