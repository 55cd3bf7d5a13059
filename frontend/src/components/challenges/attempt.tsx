// Playing a round: the room's board, controls and queue, with a clock that runs out.

import { openPreferences } from "../../board/preferences-dialog.ts";
import type { RoomClient } from "../../client/room-client.ts";
import { rulesPath } from "../../game/naming.ts";
import { _ } from "../../language.ts";
import { challengePath, giveUpRound, roundPath } from "../../net/challenges.ts";
import { setPreference } from "../../preferences.ts";
import { variantOf } from "../../rules/index.ts";
import { type Attempt, endOfAttempt } from "../../state/challenges-attempt.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { mayHaveKeys, showKeys } from "../../ui/shortcuts.ts";
import { IconButton } from "../common/buttons.tsx";
import { Check, MenuItem } from "../common/forms.tsx";
import { LiveBoard } from "../play/live-board.tsx";
import { PlayerButtons } from "../play/player-buttons.tsx";
import { ReadOuts } from "../play/read-outs.tsx";
import { SaveProblem } from "../play/save-problem.tsx";
import { MarginOverRival, RecordedRival } from "../races/rivals.tsx";
import { ConnectionStatus } from "../rooms/bar.tsx";
import { showRoomDialog, useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { FittedToolbar } from "../rooms/toolbar.tsx";
import { ChallengeFriends } from "./challenge-friends.tsx";
import { RoundNote } from "./round-note.tsx";
import { describePlace, describeResult, roundTitle } from "./words.ts";

const useAttempt = () => useRoom().page.attempt as Attempt;

export function AttemptTable({ logo, refresh }: { logo: string; refresh: () => unknown }) {
  const { page, client } = useRoom();
  const { challenge, round } = useAttempt();

  async function giveUp() {
    const isSure = await confirmDialog({
      title: _("Give up?"),
      text: _("You are placed by the cards that you have home, and can watch the other tables."),
      action: _("Give up"),
      danger: true,
    });
    if (!isSure) return;
    if (client.page.play.queue.unsaved)
      throw new Error(_("Your last moves are not saved yet. Try again in a moment."));
    await giveUpRound(challenge, round.number);
    await refresh();
  }

  return (
    <div class="stage room ready">
      <header class="stage-bar on-table">
        <a class="brand" href="/" title="FreeCell Live">
          <img src={logo} alt={_("FreeCell Live home")} width="32" height="32" />
        </a>
        <div class="room-heading">
          <h1 id="title" class="emoji">
            {roundTitle(round)}
          </h1>
          <ConnectionStatus />
        </div>
        <IconButton id="menu" icon="menu" label={_("Menu")} onPress={() => openMenu(client)} />
      </header>
      <main class="stage-table on-table">
        {round.note && <RoundNote title={_("Note")} note={round.note} />}
        {page.view.preferences.raceLeader && <RecordedRival />}
        <LiveBoard />
        <Outcome />
        <SaveProblem />
      </main>
      <section class="stage-controls on-table" aria-label={_("Controls")}>
        <ReadOuts />
        <FittedToolbar>
          <PlayerButtons />
          <Control name="race-give-up" icon="flag" label={_("Give up")} onPress={giveUp} />
        </FittedToolbar>
      </section>
    </div>
  );
}

function Outcome() {
  const { page, shown } = useRoom();
  const { challenge, round } = useAttempt();
  const end = endOfAttempt(page);
  if (!end) {
    const isWaiting = shown.state.status === "won" && page.play.status !== "live";
    return isWaiting ? (
      <p class="notice" role="status">
        {_("Your win counts once it reaches the server. Keep this page open.")}
      </p>
    ) : null;
  }
  const titles = {
    won: _("You won"),
    "timed out": _("Time is up."),
    out: _("Your attempt is over."),
    removed: _("The owner has removed you from this challenge."),
  };
  const own = round.attempt?.status === "racing" ? null : round.attempt;
  return (
    <section
      id="result"
      class={end === "won" ? "notice won" : "notice"}
      aria-labelledby="result-title"
    >
      <h2 id="result-title" aria-live="polite">
        {titles[end]}
      </h2>
      {own && (
        <p id="result-text" class="figures">
          {describeResult(own)}
          <br />
          {describePlace(own.place, round.entrants, own.points)}
        </p>
      )}
      {end === "won" && page.view.preferences.raceLeader && <MarginOverRival />}
      <div class="row">
        <a id="to-challenge" class="button primary" href={challengePath(challenge)}>
          {_("Back to the challenge")}
        </a>
        {own && (
          <a id="to-round" class="button" href={roundPath(challenge, round.number)}>
            {_("Everyone’s games")}
          </a>
        )}
        {own?.game && (
          <a class="button" href={`/g/${own.game}/?review=1`}>
            {_("Review")}
          </a>
        )}
        {own?.game && <ChallengeFriends kind="game" id={own.game} />}
      </div>
    </section>
  );
}

const openMenu = (client: RoomClient) => showRoomDialog(client, _("Menu"), () => <Menu />);

function Menu() {
  const { page, shown } = useRoom();
  const { challenge, leader } = useAttempt();
  const { autoplay, raceLeader } = page.view.preferences;
  return (
    <>
      <div class="choices">
        {variantOf(shown.state).hasAutoplay && (
          <Check
            label={_("Autoplay: send safe cards home")}
            checked={autoplay}
            onChange={() => setPreference("autoplay", !autoplay)}
          />
        )}
        {leader && (
          <Check
            label={_("Race the leader’s progress")}
            checked={raceLeader}
            onChange={() => setPreference("raceLeader", !raceLeader)}
          />
        )}
        <MenuItem
          icon="settings"
          onPress={() => openPreferences(variantOf(shown.state), { plays: true, watches: false })}
        >
          {_("Preferences")}
        </MenuItem>
        {mayHaveKeys() && (
          <MenuItem icon="grid" onPress={showKeys}>
            {_("Keys")}
          </MenuItem>
        )}
      </div>
      <nav class="row small links" aria-label={_("Site")}>
        <a href={challengePath(challenge)}>{_("Back to the challenge")}</a>
        <a href={rulesPath(shown.state)}>{_("Rules")}</a>
      </nav>
    </>
  );
}
