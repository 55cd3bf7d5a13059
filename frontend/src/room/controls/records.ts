// What the result adds for its winner: a personal best, or a streak.

import { _, ngettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import { byId, element } from "../../ui/element.ts";
import type { Room } from "../room.ts";

type Records = { fastest: boolean; shortest: boolean; streak: number };

export function showRecords(room: Room) {
  const line = element("p", { id: "result-records", role: "status", hidden: true });
  byId("result-text").after(line);
  let asked = "";
  room.on(["state", "beat"], async () => {
    const { game, winner } = room.state;
    if (game === asked) return;
    line.hidden = true;
    if (!winner || winner.person !== room.you?.person) return;
    asked = game;
    try {
      const sentences = describe(await request("GET", `/api/games/${game}/records`));
      if (game !== room.state.game) return;
      line.hidden = !sentences.length;
      line.textContent = sentences.join(" ");
    } catch {
      // The next beat asks again.
      asked = "";
    }
  });
}

function describe({ fastest, shortest, streak }: Records) {
  return [
    fastest && shortest && _("A personal best: your fastest win, in your fewest moves."),
    fastest && !shortest && _("A personal best: your fastest win."),
    !fastest && shortest && _("A personal best: your fewest moves."),
    streak > 1 && ngettext("A streak of %(count)s win.", "A streak of %(count)s wins.", streak),
  ].filter(Boolean);
}
