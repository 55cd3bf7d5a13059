import type { Stopwatch } from "../../game/stopwatch.ts";
import type { RoomView } from "../view.ts";
import { showChallenge } from "./challenge.ts";
import { addRaceControls } from "./controls.ts";
import { RaceScreen } from "./screen.ts";
import { announceRace, showRaceStatus } from "./status.ts";

/** Makes a room's page take part in races, against people or against a recording. */
export function startRaces(view: RoomView, stopwatch: Stopwatch) {
  const screen = new RaceScreen(view, stopwatch);
  addRaceControls(screen);
  showRaceStatus(screen);
  announceRace(screen);
  showChallenge(view, stopwatch);
  screen.update();
}
