// What stands in for the board in a race: the lobby, the countdown, all the tables, and the podium.

import { useRef } from "preact/hooks";
import { secondsUntil } from "../../game/clock.ts";
import { _, ngettext } from "../../language.ts";
import type { Race } from "../../net/protocol.ts";
import { byName, describeLimit, describeOutcome } from "../../races/standings.ts";
import { variantOf } from "../../rules/index.ts";
import { featuredTable, ownRacer, tablesOf } from "../../state/races.ts";
import { isHost } from "../../state/rooms.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { ChallengeFriends } from "../challenges/challenge-friends.tsx";
import { useTicks } from "../common/hooks.ts";
import { Name } from "../common/text.tsx";
import { useRoom } from "../rooms/context.tsx";
import { Control } from "../rooms/control.tsx";
import { postToRace } from "./buttons.tsx";
import { openRace } from "./dialog.tsx";
import { RaceView } from "./race-view.tsx";
import { Podium } from "./standings.tsx";

const TICK_MS = 100;

export function RaceScreen() {
  const { page, shown, dispatch } = useRoom();
  const { race, mode } = shown;
  /** The keyboard returns to the table that was followed. */
  const lastFollowed = useRef<string | null>(null);
  if (mode !== "tables") lastFollowed.current = page.races.followed;
  if (!race) return null;
  if (mode === "lobby") return <Lobby race={race} />;
  if (mode === "countdown") return <Countdown race={race} />;
  if (mode === "podium") return <Outcome race={race} />;
  if (mode !== "tables") return null;
  function follow(person: string) {
    ignoreSecondPress();
    dispatch({ type: "table_followed", person });
  }
  return (
    <RaceView
      tables={tablesOf(page)}
      featured={featuredTable(page)}
      game={race}
      onChoose={follow}
      focused={lastFollowed.current}
    />
  );
}

function Lobby({ race }: { race: Race }) {
  const { page } = useRoom();
  const me = ownRacer(page);
  const { length } = race.racers;
  const terms = { game: variantOf(race).title, limit: describeLimit(race.seconds) };
  return (
    <section class="race-part race-card" aria-labelledby="race-title">
      <header>
        <h2 id="race-title">{_("Race")}</h2>
        <p id="race-terms">{_("%(game)s, %(limit)s. Everyone gets the same deal.", terms)}</p>
      </header>
      <div class="race-people" tabIndex={0} role="group" aria-labelledby="race-count">
        <p id="race-count" class="muted small">
          {length
            ? ngettext("%(count)s racer has joined.", "%(count)s racers have joined.", length)
            : _("Nobody has joined yet.")}
        </p>
        <ul id="race-names" class="row">
          {byName(race.racers).map(({ person, name }) => (
            <li key={person} aria-current={person === me?.person || undefined}>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      </div>
      <p class="row">
        <Control
          name="race-join"
          look={me ? "" : "primary"}
          label={me ? _("Leave") : _("Join")}
          onPress={() => postToRace(race, me ? "leave" : "join")}
        />
        <Control
          name="race-start"
          look={me ? "primary" : ""}
          label={_("Start")}
          onPress={() => postToRace(race, "start")}
        />
        <Control
          name="race-call-off"
          label={_("End race")}
          onPress={() => postToRace(race, "end")}
        />
      </p>
      {!isHost(page) && (
        <p id="race-waiting" class="muted small">
          {_("The host starts the race.")} {!me && _("Stay to watch it, or join in.")}
        </p>
      )}
    </section>
  );
}

function Countdown({ race }: { race: Race }) {
  const { time } = useRoom().client;
  useTicks(TICK_MS);
  return (
    <section class="race-part race-card" aria-label={_("Countdown")}>
      <p id="race-seconds" class="figures" role="timer" aria-live="assertive">
        {secondsUntil(race.starts_at, time.now) || _("Go!")}
      </p>
    </section>
  );
}

function Outcome({ race }: { race: Race }) {
  const { page, client, dispatch } = useRoom();
  const me = ownRacer(page)?.person;
  /** A host who raced is in again. Everyone else says so with Join. */
  async function rematch() {
    const next = await openRace(client, { variant: race.variant, seconds: race.seconds });
    if (me) await postToRace(next, "join");
  }
  return (
    <section class="race-part race-card" aria-labelledby="race-outcome">
      <h2 id="race-outcome" class="emoji">
        {describeOutcome(race, me)}
      </h2>
      <div id="race-places" class="race-people" tabIndex={0} role="group" aria-label={_("Places")}>
        <Podium race={race} me={me} />
      </div>
      <p class="row">
        <Control name="race-rematch" look="primary" label={_("Rematch")} shifts onPress={rematch} />
        <a id="race-replay" class="button" href={`/races/${race.id}/`}>
          {_("Replay")}
        </a>
        <ChallengeFriends kind="race" id={race.id} />
        <Control
          name="race-done"
          label={_("Back to the game")}
          onPress={() => dispatch({ type: "podium_left", race: race.id })}
        />
      </p>
    </section>
  );
}
