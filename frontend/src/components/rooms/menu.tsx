// The room's menu, for what is wanted too seldom to have a button of its own.

import { openPreferences } from "../../board/preferences-dialog.ts";
import type { RoomClient } from "../../client/room-client.ts";
import { dealPath } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { type ControlName, controlsOf, mayOpenReview } from "../../state/controls.ts";
import { mayIntroduce } from "../../state/introduction.ts";
import { ownRacer } from "../../state/races.ts";
import { isHost } from "../../state/rooms.ts";
import { mayHaveKeys, showKeys } from "../../ui/shortcuts.ts";
import { chooseRound } from "../challenges/choose-round.tsx";
import { openVoting, stopVoting } from "../chat/voting.tsx";
import { Check, MenuItem } from "../common/forms.tsx";
import { chooseGame } from "../lessons/choosing.tsx";
import { openRaceDialog } from "../races/dialog.tsx";
import { askForRescue } from "../verdicts/hints.ts";
import { showRoomDialog, useRoom } from "./context.tsx";
import { invite } from "./invite.tsx";
import { joinInChoices } from "./join-in.tsx";
import { showRules } from "./rules.ts";
import { openSettings } from "./settings.tsx";

export const openMenu = (client: RoomClient) => showRoomDialog(client, _("Menu"), () => <Menu />);

function Menu() {
  const { page, shown, client, dispatch } = useRoom();
  const { game, mode, state } = shown;
  const { autoplay } = page.view.preferences;
  const isVoting = page.room.info.vote_seconds;
  const variant = variantOf(shown.race ?? state);
  const roles = { plays: isHost(page) || !!ownRacer(page), watches: !isHost(page) || !!shown.race };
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
          {mode === "host" && (
            <MenuItem icon="play" onPress={() => (isVoting ? stopVoting : openVoting)(client)}>
              {isVoting ? _("Stop the crowd playing") : _("Let the crowd play")}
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
        {!document.getElementById("invite")?.offsetWidth && (
          <MenuItem icon="link" onPress={() => invite(client)}>
            {_("Invite")}
          </MenuItem>
        )}
        {isFolded("see-through") && (
          <MenuItem icon="eye" onPress={() => dispatch({ type: "see_through_toggled" })}>
            {_("See through the cards")}
          </MenuItem>
        )}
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
        {mayIntroduce(page) && (
          <MenuItem icon="help" onPress={() => dispatch({ type: "part_explained", part: 0 })}>
            {_("Explain the table")}
          </MenuItem>
        )}
        <MenuItem icon="list" onPress={() => showRules({ variant: variant.name, deal: null })}>
          {_("Rules")}
        </MenuItem>
        <MenuItem icon="settings" onPress={() => openPreferences(variant, roles)}>
          {_("Preferences")}
        </MenuItem>
        {mayHaveKeys() && (
          <MenuItem icon="grid" onPress={showKeys}>
            {_("Keys")}
          </MenuItem>
        )}
      </div>
      <nav class="row small links" aria-label={_("Site")}>
        {game?.game && <a href={`/g/${game.game}/`}>{_("Replay of this game")}</a>}
        {game?.deal && <a href={dealPath(game)}>{_("This deal")}</a>}
        <a href="/games/">{_("My games")}</a>
      </nav>
    </>
  );
}
