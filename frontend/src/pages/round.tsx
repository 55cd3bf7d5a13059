import { poll } from "../client/polling.ts";
import {
  HiddenRound,
  RoundControls,
  RoundResults,
  RoundTables,
} from "../components/challenges/round.tsx";
import { mount, region } from "../components/common/mount.tsx";
import { describeFailure } from "../components/replay/open-replay.tsx";
import { gameEvents, request } from "../net/api.ts";
import { type Round, type RoundTable, roundApi } from "../net/challenges.ts";
import { type PlayedRace, RacePlayback } from "../races/playback.ts";
import { openRound, reduceRound } from "../state/challenges-round.ts";
import type { RaceReplayAction } from "../state/race-replay.ts";
import { Store } from "../state/store.ts";
import { pageData } from "../ui/element.ts";
import { drawIcons } from "../ui/icons.ts";
import { loadVariant } from "../variants/load.ts";

const POLL_MS = { live: 1000, other: 4000 };

const opening: { challenge: string; round: Round; you: string } = pageData("opening");
const path = roundApi(opening.challenge, opening.round.number);

drawIcons();
await loadVariant(opening.round);
const store = new Store(reduceRound, openRound(opening.round, opening.you));
const { dispatch } = store;
const isLive = () => opening.round.shows_games && !store.state.replay;

const refresh = poll({
  read: () =>
    Promise.all([
      request<Round>("GET", path),
      isLive() ? request<{ tables: RoundTable[] }>("GET", `${path}/tables`) : undefined,
    ]),
  everyMs: () => (isLive() ? POLL_MS.live : POLL_MS.other),
  onAnswer([round, live]) {
    if (round.shows_games !== opening.round.shows_games) location.reload();
    else dispatch({ type: "round_read", round, tables: live?.tables });
  },
  onFailure: () => dispatch({ type: "reading_failed" }),
});

if (opening.round.shows_games) {
  mount(store, region("table"), () => <RoundTables page={store.state} dispatch={dispatch} />);
  mount(store, region("controls"), () => <RoundControls page={store.state} dispatch={dispatch} />);
  mount(store, region("side"), () => <RoundResults page={store.state} dispatch={dispatch} />);
  store.subscribe((_action, before, after) => before.replay?.race !== after.replay?.race && load());
  load();
} else {
  mount(store, region("table"), () => (
    <HiddenRound page={store.state} challenge={opening.challenge} />
  ));
}

async function load() {
  const race = store.state.replay?.race;
  if (!race) return refresh();
  const action = await playbackOf(race).then(
    (playback): RaceReplayAction => ({ type: "games_loaded", playback }),
    (error): RaceReplayAction => ({ type: "games_failed", failure: describeFailure(error) }),
  );
  if (store.state.replay?.race === race) dispatch({ type: "in_replay", action });
}

/** Someone who did not win is out from their last move on, since a round may run for an hour. */
async function playbackOf(race: PlayedRace) {
  const logs = await Promise.all(race.racers.map(({ game }) => (game ? gameEvents(game) : [])));
  const ends = race.racers.map(({ person }, index) => [person, logs[index].at(-1)?.at ?? null]);
  return new RacePlayback(race, logs, Object.fromEntries(ends));
}
