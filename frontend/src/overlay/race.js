// A race on the overlay: its tables, its standings or both, in place of the board that waits for it.

import { Stopwatch } from "../game/stopwatch.js";
import { _ } from "../language.js";
import { describeOutcome } from "../race/standings.js";
import { drawStandings } from "../race/standings-list.js";
import { TableGrid } from "../race/table-grid.js";
import { LiveRace, secondsUntil } from "../room/race/live-race.js";
import { writeTime } from "../rules/index.js";
import { byId, element, setText } from "../ui/element.js";

/** @import { Race } from "../race/types.js" */
/** @import { Room } from "../room/room.js" */

const TICK_MS = 250;
const MOST_ROWS = 16;

/** @param {Room} room @param {Set<string>} shown */
export function showRace(room, shown) {
  if (!shown.has("tables") && !shown.has("standings")) return;
  const heading = element("p", { class: "figures emoji" });
  const tables = element("div", { class: "race-grid", hidden: !shown.has("tables") });
  const standings = element("ol", { class: "standings", hidden: !shown.has("standings") });
  const part = element(
    "section",
    { id: "race", class: "on-table", hidden: true },
    heading,
    standings,
    tables,
  );
  byId("board").after(part);
  const grid = new TableGrid(tables, { scrolls: false });
  const stopwatch = new Stopwatch(() => performance.now());
  const live = new LiveRace(room, null, draw);

  function draw() {
    const { race } = live;
    part.hidden = !race || live.calledOff || room.socket.status === "closed";
    document.body.classList.toggle("racing", !part.hidden);
    if (!race || part.hidden) return;
    setText(heading, describeStage(race, stopwatch.serverNow));
    standings.style.setProperty("--rows", String(Math.min(race.racers.length, MOST_ROWS) || 1));
    drawStandings(standings, race.racers, race);
    const hidden = shown.has("verdict") ? {} : { verdict: null };
    const seen = live.tables.map((table) => ({ ...table, ...hidden }));
    if (!tables.hidden) grid.show(seen, race);
  }

  room.on(["hello"], ({ now }) => stopwatch.synchronize(now));
  setInterval(draw, TICK_MS);
}

/** @param {Race} race @param {number} now */
function describeStage(race, now) {
  if (race.status === "open") return _("A race is about to start");
  if (race.status === "over") return describeOutcome(race);
  const seconds = secondsUntil(race.starts_at, now);
  if (seconds) return _("The race starts in %(seconds)s", { seconds });
  return _("Time left %(time)s", { time: writeTime(secondsUntil(race.ends_at, now) * 1000) });
}
