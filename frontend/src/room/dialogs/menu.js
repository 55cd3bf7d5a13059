// The room's menu, for what is wanted too seldom to have a button of its own.

import { openPreferences } from "../../board/preferences-dialog.js";
import { preferences, setPreference } from "../../preferences.js";
import { badDealMessage, readDealNumber } from "../../rules/index.js";
import { openDialog, promptDialog } from "../../ui/dialog.js";
import { checkbox, dialogItem } from "../../ui/dialog-controls.js";
import { element } from "../../ui/element.js";
import { showKeys } from "../../ui/shortcuts.js";
import { askForRescue } from "../controls/hints.js";
import { openSettings } from "./settings.js";

/** @import { HostControls } from "../controls/host.js" */

/** @param {HostControls} host */
export function openMenu(host) {
  const { view } = host;
  const { room, game } = view;
  const hosts = [
    checkbox("Autoplay: send safe cards home", {
      checked: preferences.autoplay,
      onchange: () => setPreference("autoplay", !preferences.autoplay),
    }),
    dialogItem("cards", "Deal by number", () => dealByNumber(host)),
    game.state.status === "playing" &&
      dialogItem("first", "Take me back to where I could still win", () => askForRescue(view)),
    dialogItem("people", "Room settings", () => openSettings(room)),
  ];
  openDialog(
    "Menu",
    view.mode === "host" && element("div", { class: "choices" }, hosts),
    element(
      "div",
      { class: "choices" },
      dialogItem("settings", "Preferences", openPreferences),
      dialogItem("help", "Keys", showKeys),
    ),
    element(
      "nav",
      { class: "row small links", "aria-label": "Site" },
      element("a", { href: `/g/${game.state.game}/` }, "Replay of this game"),
      game.state.deal && element("a", { href: `/deals/${game.state.deal}/` }, "This deal"),
      element("a", { href: "/games/" }, "My games"),
      element("a", { href: "/rules/" }, "Rules"),
    ),
  );
}

/** @param {HostControls} host */
function dealByNumber(host) {
  promptDialog({ title: "Deal by number", label: "Deal number", action: "Deal" }, (text) => {
    const deal = readDealNumber(text);
    if (deal === null) throw new Error(badDealMessage(text));
    host.deal(deal);
  });
}
