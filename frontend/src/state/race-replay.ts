// The state of a race's replay: one clock for every table, and the table that is followed.

import type { PlayedRace, RacePlayback } from "../races/playback.ts";

export type RaceReplay = {
  race: PlayedRace;
  /** Null until the games have come. */
  playback: RacePlayback | null;
  failure: string;
  /** Milliseconds since the start. */
  time: number;
  playing: boolean;
  speed: number;
  followed: string | null;
};

export type RaceReplayAction =
  | { type: "games_loaded"; playback: RacePlayback }
  | { type: "games_failed"; failure: string }
  | { type: "sought"; time: number }
  | { type: "stepped"; by: 1 | -1 }
  | { type: "play_toggled" }
  | { type: "time_passed"; passed: number }
  | { type: "speed_set"; speed: number }
  | { type: "table_followed"; person: string | null };

export const RACE_SPEEDS = [1, 2, 4, 8, 16];
const USUAL_SPEED = 4;

export const openRaceReplay = (race: PlayedRace): RaceReplay => ({
  race,
  playback: null,
  failure: "",
  time: 0,
  playing: false,
  speed: USUAL_SPEED,
  followed: null,
});

export function reduceRaceReplay(replay: RaceReplay, action: RaceReplayAction): RaceReplay {
  const { playback, time, playing, followed } = replay;
  const length = playback?.length ?? 0;
  const at = (wanted: number, goesOn = false) => ({
    ...replay,
    time: Math.max(0, Math.min(length, wanted)),
    playing: goesOn && wanted < length,
  });
  switch (action.type) {
    case "games_loaded":
      return { ...replay, playback: action.playback };
    case "games_failed":
      return { ...replay, failure: action.failure };
    case "sought":
      return at(action.time);
    case "stepped":
      return at(playback?.step(time, action.by, followed) ?? 0);
    case "play_toggled":
      // Playing from the end starts over.
      return playing ? at(time) : at(time === length ? 0 : time, true);
    case "time_passed":
      return playing ? at(time + action.passed * replay.speed, true) : replay;
    case "speed_set":
      return { ...replay, speed: action.speed };
    case "table_followed":
      return { ...replay, followed: action.person };
  }
}
