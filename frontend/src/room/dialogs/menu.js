// The room's menu, for what is wanted too seldom to have a button of its own.

import { openPreferences } from "../../board/preferences-dialog.js";
import { dealPath, rulesPath } from "../../game/naming.js";
import { _ } from "../../language.js";
import { preferences, setPreference } from "../../preferences.js";
import { variantOf } from "../../rules/index.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox, dialogItem } from "../../ui/dialog-controls.js";
import { byId, element } from "../../ui/element.js";
import { showKeys } from "../../ui/shortcuts.js";
import { askForRescue } from "../controls/hints.js";
import { chooseGame } from "../lesson/chooser.js";
import { joinInItems } from "../turns/join-in.js";
import { openSettings } from "./settings.js";

/** @import { HostControls } from "../controls/host.js" */

/**
 * Stands in for a button that applies, but that a small screen has no room for.
 * @param {string} id @param {import("../../ui/icons.js").IconName} picture @param {string} label
 */
function foldedItem(id, picture, label) {
  const button = byId(id);
  return !button.hidden && !button.offsetWidth && dialogItem(picture, label, () => button.click());
}

/** @param {import("../lesson/lesson.js").Lesson} lesson @param {HostControls} host */
export function openMenu(lesson, host) {
  const { view } = host;
  const { room, game } = view;
  const hosts = [
    variantOf(game.state).hasAutoplay &&
      checkbox(_("Autoplay: send safe cards home"), {
        checked: preferences.autoplay,
        onchange: () => setPreference("autoplay", !preferences.autoplay),
      }),
    game.state.status === "playing" &&
      dialogItem("first", _("Take me back to where I could still win"), () => askForRescue(view)),
    dialogItem("people", _("Room settings"), () => openSettings(room)),
  ];
  openDialog(
    _("Menu"),
    view.mode === "host" && element("div", { class: "choices" }, hosts),
    view.mode === "watch" && room.you && element("div", { class: "choices" }, joinInItems(room)),
    element(
      "div",
      { class: "choices" },
      foldedItem("race", "flag", _("Race your watchers")),
      foldedItem("point", "point", _("Point at cards")),
      !view.race && dialogItem("bulb", _("Go through a game"), () => chooseGame(lesson)),
      dialogItem("settings", _("Preferences"), openPreferences),
      dialogItem("help", _("Keys"), showKeys),
    ),
    element(
      "nav",
      { class: "row small links", "aria-label": _("Site") },
      game.state.game && element("a", { href: `/g/${game.state.game}/` }, _("Replay of this game")),
      game.state.deal && element("a", { href: dealPath(game.state) }, _("This deal")),
      element("a", { href: "/games/" }, _("My games")),
      element("a", { href: rulesPath(game.state) }, _("Rules")),
    ),
  );
}
