// The panel beside or under the table. It takes space from the table, and never covers it.

import { byId } from "../../ui/element.ts";
import type { HostControls } from "../controls/host.ts";
import { showRecords } from "../controls/records.ts";
import { showJoinIn } from "../turns/join-in.ts";
import { announceEndOfWaiting } from "../turns/requests.ts";
import type { RoomView } from "../view.ts";
import { startChat } from "./chat.ts";
import { listGames } from "./games.ts";
import { listMoves } from "./moves.ts";
import { listPeople } from "./people.ts";
import { showPrompts } from "./prompts.ts";
import { startReactions } from "./reactions.ts";

const PAGES = ["chat", "moves", "people", "games"] as const;

export function startPanel(view: RoomView, host: HostControls) {
  // The style sheets read these classes, because Firefox 115 and Chromium 103 have no :has().
  const stage = (byId("sheet").closest(".room") as HTMLElement).classList;
  stage.add("ready");
  byId("say").addEventListener("focusin", () => stage.add("typing"));
  byId("say").addEventListener("focusout", () => stage.remove("typing"));
  function setOpen(open: boolean) {
    byId("sheet").hidden = !open;
    byId("ticker").hidden = open;
    stage.toggle("panel-open", open);
    byId("panel").setAttribute("aria-expanded", String(open));
  }

  function turnTo(shown: (typeof PAGES)[number]) {
    for (const page of PAGES) {
      byId(`${page}-page`).hidden = page !== shown;
      byId(`${page}-tab`).setAttribute("aria-pressed", String(page === shown));
    }
    setOpen(true);
    view.draw();
  }

  for (const page of PAGES) view.control(`${page}-tab`, () => turnTo(page));
  view.control("crowd", () => turnTo("people"));
  view.control("ticker", () => turnTo("chat"));
  view.control("panel", () => {
    setOpen(byId("sheet").hidden);
    view.draw();
  });
  setOpen(matchMedia("(min-width: 45rem) and (min-height: 30.01rem)").matches);

  listMoves(view, host);
  listPeople(view.room);
  startReactions(view.room);
  startChat(view.room);
  listGames(view);
  showRecords(view.room);
  showPrompts(view);
  showJoinIn(view);
  announceEndOfWaiting(view.room);
}
