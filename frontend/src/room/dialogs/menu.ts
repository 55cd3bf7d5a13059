// The room's menu, for what is wanted too seldom to have a button of its own.

import { openPreferences } from "../../board/preferences-dialog.ts";
import { dealPath, rulesPath } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { preferences, setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { openDialog } from "../../ui/dialog.ts";
import { checkbox, dialogItem } from "../../ui/dialog-controls.ts";
import { byId, element } from "../../ui/element.ts";
import type { IconName } from "../../ui/icons.ts";
import { showKeys } from "../../ui/shortcuts.ts";
import { askForRescue } from "../controls/hints.ts";
import type { HostControls } from "../controls/host.ts";
import { chooseGame } from "../lesson/chooser.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { joinInItems } from "../turns/join-in.ts";
import { openSettings } from "./settings.ts";

/** Stands in for a button that applies, but that a small screen has no room for. */
function foldedItem(id: string, picture: IconName, label: string) {
  const button = byId(id);
  return !button.hidden && !button.offsetWidth && dialogItem(picture, label, () => button.click());
}

export function openMenu(lesson: Lesson, host: HostControls) {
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
