// A race on the overlay: its tables, its standings or both, in place of the board that waits for it.

import { Stopwatch } from "../game/stopwatch.ts";
import { _ } from "../language.ts";
import { describeOutcome } from "../race/standings.ts";
import { drawStandings } from "../race/standings-list.ts";
import { TableGrid } from "../race/table-grid.ts";
import type { Race } from "../race/types.ts";
import { LiveRace, secondsUntil } from "../room/race/live-race.ts";
import type { Room } from "../room/room.ts";
import { writeTime } from "../rules/index.ts";
import { byId, element, setText } from "../ui/element.ts";

const TICK_MS = 250;
const MOST_ROWS = 16;

export function showRace(room: Room, shown: Set<string>) {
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

function describeStage(race: Race, now: number) {
  if (race.status === "open") return _("A race is about to start");
  if (race.status === "over") return describeOutcome(race);
  const seconds = secondsUntil(race.starts_at, now);
  if (seconds) return _("The race starts in %(seconds)s", { seconds });
  return _("Time left %(time)s", { time: writeTime(secondsUntil(race.ends_at, now) * 1000) });
}
