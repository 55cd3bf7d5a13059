import { Table } from "../board/table.js";
import { _ } from "../language.js";
import { gameEvents, request } from "../net/api.js";
import { RacePlayback } from "../race/playback.js";
import { PlaybackControls } from "../race/playback-controls.js";
import { describeRacer } from "../race/standings.js";
import { drawStandings } from "../race/standings-list.js";
import { TableGrid } from "../race/table-grid.js";
import { fitControls } from "../replay/controls.js";
import { showFailure } from "../replay/viewer.js";
import { copyText } from "../ui/clipboard.js";
import { byId, pageData, setText } from "../ui/element.js";
import { drawIcons } from "../ui/icons.js";
import { addKeys } from "../ui/shortcuts.js";
import { loadVariant } from "../variants/load.js";

/** @import { Race } from "../race/types.js" */

const POLL_MS = 3000;

/** @type {{race: Race, url: string, ends: Record<string, string | null>}} */
const { race, url, ends } = pageData("opening");

drawIcons();
byId("share").onclick = () => copyText(url, _("Link copied."));
await loadVariant(race);
if (race.status !== "over") waitForEnd(race);
else if (race.deal) replay().catch(showFailure);

/** Keeps the standings fresh, and loads the page again when the race moves on. @param {Race} latest */
function waitForEnd(latest) {
  if (latest.status !== race.status) return location.reload();
  drawStandings(byId("so-far"), latest.racers, race);
  const read = () => request("GET", `/api/races/${race.id}`).catch(() => latest);
  setTimeout(async () => waitForEnd(await read()), POLL_MS);
}

async function replay() {
  fitControls();
  const events = await Promise.all(race.racers.map(({ game }) => (game ? gameEvents(game) : [])));
  const playback = new RacePlayback(race, events, ends);
  /** @type {string | null} */
  let followed = null;
  let shownSeq = 0;
  const table = new Table(byId("table"));
  const grid = new TableGrid(byId("race-tables"), { onChoose: follow });
  /** @type {PlaybackControls} */
  const player = new PlaybackControls(
    playback.length,
    (by) => playback.step(player.time, by, followed),
    draw,
  );

  /** @param {string | null} person */
  function follow(person) {
    const before = followed;
    [followed, shownSeq] = [person, -1];
    draw();
    if (before) grid.focus(before);
    else byId("play").focus();
  }

  function draw() {
    const tables = playback.tablesAt(player.time);
    const one = tables.find(({ person }) => person === followed);
    byId("race-tables").hidden = !!one?.event;
    byId("table").hidden = byId("all-tables").hidden = !one?.event;
    setText("caption", describeRacer(one ?? tables[0], race));
    if (!one?.event || !one.position) return grid.show(tables, race);
    const animate = one.event.seq === shownSeq + 1;
    table.show(one.position, one.event, { animate, announce: false });
    shownSeq = one.event.seq;
  }

  const run = () => follow(null);
  byId("all-tables").onclick = run;
  addKeys(_("Replay"), [{ keys: ["Escape"], does: _("All tables"), when: () => !!followed, run }]);
  draw();
}
