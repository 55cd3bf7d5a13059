// The buttons of a race: opening it, joining, starting, giving up, and choosing a table to watch.

import { _ } from "../../language.ts";
import { request } from "../../net/api.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { openRace, openRaceDialog } from "./dialog.ts";
import type { RaceScreen } from "./screen.ts";

export function addRaceControls(screen: RaceScreen) {
  const { view, live } = screen;
  const { room } = view;
  const hosting = () => room.hosting;

  /** The result comes in a `race` frame. */
  function post(action: "join" | "leave" | "start" | "end", id = live.race?.id) {
    ignoreSecondPress();
    return request("POST", `/api/races/${id}/${action}`);
  }

  async function postIfSure(
    action: "leave" | "end",
    question: Parameters<typeof confirmDialog>[0],
  ) {
    const id = live.race?.id;
    if (await confirmDialog({ ...question, danger: true })) await post(action, id);
  }

  view.control("race", () => openRaceDialog(room, live.race));
  view.control("race-join", () => post(screen.me ? "leave" : "join"));
  view.control("race-start", () => post("start"), {
    can: () => !!live.race?.racers.length,
    shown: hosting,
  });
  view.control("race-call-off", () => post("end"), { shown: hosting });
  view.control("race-give-up", () =>
    postIfSure("leave", {
      title: _("Give up?"),
      text: _("You are placed by the cards that you have home, and can watch the other tables."),
      action: _("Give up"),
    }),
  );
  const end = () =>
    postIfSure("end", {
      title: _("End the race?"),
      text: _("Those who are still racing are placed by the cards that they have home."),
      action: _("End the race"),
    });
  view.control("race-end", end, { shown: hosting });

  view.control("race-all", () => screen.follow(null), { keys: ["Escape"] });
  view.control("race-previous", () => screen.followNext(-1), { keys: ["ArrowLeft"] });
  view.control("race-next", () => screen.followNext(1), { keys: ["ArrowRight"] });

  /** A host who raced is in again. Everyone else says so with Join. */
  async function rematch() {
    const { variant, seconds } = live.race ?? {};
    const raced = !!screen.me;
    ignoreSecondPress();
    const { id } = await openRace(room, { variant, seconds });
    if (raced) await post("join", id);
  }
  view.control("race-rematch", rematch, { shown: hosting });
  view.control("race-done", () => screen.leavePodium());

  let { mode } = view;
  view.onDraw(() => {
    if (mode === view.mode) return;
    mode = view.mode;
    // The keyboard would be left on a button that has gone.
    if (document.activeElement?.closest(".race-part[hidden]")) byId("toolbar").focus();
    // The list of moves is only ever of the game that this visitor can play or rewind.
    const moves = byId("moves-tab");
    moves.hidden = !!view.race && mode !== "race";
    if (moves.hidden && !byId("moves-page").hidden && !byId("sheet").hidden)
      byId("chat-tab").click();
  });
}
