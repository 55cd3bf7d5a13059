// The bar of rivals over the board: the other racers, or a recorded game that is being raced.

import { useRef } from "preact/hooks";
import { _ } from "../../language.ts";
import { gameEvents } from "../../net/api.ts";
import { UNTIMED_MOVE_MS } from "../../races/ghost.ts";
import { writeTime } from "../../rules/index.ts";
import { liveTime } from "../../state/clock.ts";
import { followedTable, ownRacer } from "../../state/races.ts";
import { isHost } from "../../state/rooms.ts";
import { rivalOnShow } from "../../state/shown.ts";
import { toast } from "../../ui/toast.ts";
import { useChange, useTicks } from "../common/hooks.ts";
import { useAction, useRoom } from "../rooms/context.tsx";
import { Standings } from "./standings.tsx";

const TICK_MS = 250;

/** The table on show comes first, so that a long bar never hides it. */
export function Rivals() {
  const { page, shown } = useRoom();
  const { race, mode, state } = shown;
  if (!race || (mode !== "race" && mode !== "follow")) return null;
  const first = mode === "follow" ? followedTable(page) : ownRacer(page);
  const others = race.racers.filter(({ person }) => person !== first?.person);
  // A racer's own figure includes the moves that are still on their way.
  const racers = first ? [{ ...first, score: state.score }, ...others] : others;
  return (
    <Standings
      id="rivals"
      class="rivals"
      aria-label={_("Racers")}
      tabIndex={0}
      racers={racers}
      game={race}
      marked={first?.person}
    />
  );
}

export function RecordedRival() {
  const { page, shown, client } = useRoom();
  const rival = rivalOnShow(page);
  useRecording();
  useTicks(rival ? TICK_MS : null);
  const { state } = shown;
  const time = liveTime(page, client.time.now);
  const hasWon = state.status === "won";
  const recorded = rival?.ghost?.progressAt(time);
  const told = useRef(false);
  useChange([recorded?.status], () => {
    if (!rival || recorded?.status !== "won" || hasWon || told.current) return;
    told.current = true;
    toast(
      _("%(name)s finished in %(time)s.", { name: rival.name, time: writeTime(recorded.time) }),
    );
  });
  if (!rival) return null;
  const status = hasWon ? ("won" as const) : ("racing" as const);
  const player = { ...(state.winner ?? page.room.info.host), status, score: state.score, time };
  const racers = recorded ? [player, { person: "", name: rival.name, ...recorded }] : [player];
  return (
    <Standings
      id="recorded-rival"
      class="rivals"
      aria-label={_("Racers")}
      racers={racers}
      game={state}
      marked={player.person}
    />
  );
}

/** Fetches the recording, and again at each beat until it has come. */
function useRecording() {
  const { client, dispatch } = useRoom();
  async function load() {
    const wanted = client.page.races.rival;
    const events = wanted && !wanted.ghost && (await gameEvents(wanted.game).catch(() => null));
    if (!events || client.page.races.rival?.ghost) return;
    dispatch({ type: "rival_loaded", events });
    const { races, play } = client.page;
    if (play.saved.last.kind !== "deal" || !isHost(client.page)) return;
    toast(
      races.rival?.ghost?.timed
        ? _("The race against %(name)s is on. The clock runs from the deal.", { name: wanted.name })
        : _("This recording has no times, so it makes a move every %(seconds)s seconds.", {
            seconds: UNTIMED_MOVE_MS / 1000,
          }),
    );
  }
  useChange([], load);
  useAction(({ type }) => type === "beat" && load());
}

/** Who was faster, for the notice of a win. */
export function MarginOverRival() {
  const { page, shown } = useRoom();
  const rival = rivalOnShow(page);
  if (!rival?.ghost) return null;
  const { name } = shown.state.winner ?? page.room.info.host;
  return (
    <p id="rival-result" class="emoji">
      {describeMargin(rival.ghost.marginOf(shown.state), name, rival.name)}
    </p>
  );
}

function describeMargin(seconds: number | null, player: string, rival: string) {
  if (seconds === null) return _("%(rival)s did not finish this game.", { rival });
  if (seconds === 0) return _("A tie with %(rival)s, to the second.", { rival });
  const [faster, slower] = seconds > 0 ? [player, rival] : [rival, player];
  const margin = writeTime(Math.abs(seconds) * 1000);
  return _("%(faster)s was %(margin)s faster than %(slower)s.", { faster, slower, margin });
}
