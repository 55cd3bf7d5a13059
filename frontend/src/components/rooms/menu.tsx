// The room's menu, for what is wanted too seldom to have a button of its own.

import { openPreferences } from "../../board/preferences-dialog.ts";
import type { RoomClient } from "../../client/room-client.ts";
import { dealPath, rulesPath } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { type ControlName, controlsOf, mayOpenReview } from "../../state/controls.ts";
import { isHost } from "../../state/rooms.ts";
import { showKeys } from "../../ui/shortcuts.ts";
import { chooseRound } from "../challenges/choose-round.tsx";
import { Check, MenuItem } from "../common/forms.tsx";
import { chooseGame } from "../lessons/choosing.tsx";
import { openRaceDialog } from "../races/dialog.tsx";
import { askForRescue } from "../verdicts/hints.ts";
import { showRoomDialog, useRoom } from "./context.tsx";
import { joinInChoices } from "./join-in.tsx";
import { openSettings } from "./settings.tsx";

export const openMenu = (client: RoomClient) => showRoomDialog(client, _("Menu"), () => <Menu />);

function Menu() {
  const { page, shown, client, dispatch } = useRoom();
  const { game, mode, state } = shown;
  const { autoplay } = page.view.preferences;
  const joinIn = joinInChoices(client);
  /** The menu stands in for a button that applies, but that a small screen has no room for. */
  const isFolded = (name: ControlName) =>
    controlsOf(page)[name] && !document.getElementById(name)?.offsetWidth;
  return (
    <>
      {isHost(page) && mode !== "closed" && (
        <div class="choices">
          {mode === "host" && variantOf(state).hasAutoplay && (
            <Check
              label={_("Autoplay: send safe cards home")}
              checked={autoplay}
              onChange={() => setPreference("autoplay", !autoplay)}
            />
          )}
          {mode === "host" && state.status === "playing" && (
            <MenuItem icon="first" onPress={() => askForRescue(client)}>
              {_("Take me back to where I could still win")}
            </MenuItem>
          )}
          <MenuItem icon="people" onPress={() => openSettings(client)}>
            {_("Room settings")}
          </MenuItem>
        </div>
      )}
      {joinIn.length > 0 && (
        <div class="choices">
          {joinIn.map(({ icon, label, onPress }) => (
            <MenuItem key={icon} icon={icon} onPress={onPress}>
              {label}
            </MenuItem>
          ))}
        </div>
      )}
      <div class="choices">
        {isFolded("race") && (
          <MenuItem icon="flag" onPress={() => openRaceDialog(client)}>
            {_("Race your watchers")}
          </MenuItem>
        )}
        {isFolded("point") && (
          <MenuItem icon="point" onPress={() => dispatch({ type: "pointing_toggled" })}>
            {_("Point at cards")}
          </MenuItem>
        )}
        {mayOpenReview(page) && (
          <MenuItem icon="bulb" onPress={() => chooseGame(client)}>
            {_("Go through a game")}
          </MenuItem>
        )}
        {mode === "host" && (
          <MenuItem icon="list" onPress={() => chooseRound(client)}>
            {_("Go through a challenge")}
          </MenuItem>
        )}
        <MenuItem icon="settings" onPress={openPreferences}>
          {_("Preferences")}
        </MenuItem>
        <MenuItem icon="help" onPress={showKeys}>
          {_("Keys")}
        </MenuItem>
      </div>
      <nav class="row small links" aria-label={_("Site")}>
        {game?.game && <a href={`/g/${game.game}/`}>{_("Replay of this game")}</a>}
        {game?.deal && <a href={dealPath(game)}>{_("This deal")}</a>}
        <a href="/games/">{_("My games")}</a>
        <a href={rulesPath(shown.race ?? state)}>{_("Rules")}</a>
      </nav>
    </>
  );
}
