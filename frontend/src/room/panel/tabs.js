// The panel beside or under the table. It takes space from the table, and never covers it.

import { byId } from "../../ui/element.js";
import { showRecords } from "../controls/records.js";
import { showJoinIn } from "../turns/join-in.js";
import { announceEndOfWaiting } from "../turns/requests.js";
import { startChat } from "./chat.js";
import { listGames } from "./games.js";
import { listMoves } from "./moves.js";
import { listPeople } from "./people.js";
import { showPrompts } from "./prompts.js";
import { startReactions } from "./reactions.js";

/** @import { HostControls } from "../controls/host.js" */
/** @import { RoomView } from "../view.js" */

const PAGES = /** @type {const} */ (["chat", "moves", "people", "games"]);

/** @param {RoomView} view @param {HostControls} host */
export function startPanel(view, host) {
  // The style sheets read these classes, because Firefox 115 and Chromium 103 have no :has().
  const stage = /** @type {HTMLElement} */ (byId("sheet").closest(".room")).classList;
  stage.add("ready");
  byId("say").addEventListener("focusin", () => stage.add("typing"));
  byId("say").addEventListener("focusout", () => stage.remove("typing"));
  /** @param {boolean} open */
  function setOpen(open) {
    byId("sheet").hidden = !open;
    byId("ticker").hidden = open;
    stage.toggle("panel-open", open);
    byId("panel").setAttribute("aria-expanded", String(open));
  }

  /** @param {(typeof PAGES)[number]} shown */
  function turnTo(shown) {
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
