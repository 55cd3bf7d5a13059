import { showChallenge } from "./challenge.js";
import { addRaceControls } from "./controls.js";
import { RaceScreen } from "./screen.js";
import { announceRace, showRaceStatus } from "./status.js";

/**
 * Makes a room's page take part in races, against people or against a recording.
 * @param {import("../view.js").RoomView} view
 * @param {import("../../game/stopwatch.js").Stopwatch} stopwatch
 */
export function startRaces(view, stopwatch) {
  const screen = new RaceScreen(view, stopwatch);
  addRaceControls(screen);
  showRaceStatus(screen);
  announceRace(screen);
  showChallenge(view, stopwatch);
  screen.update();
}
